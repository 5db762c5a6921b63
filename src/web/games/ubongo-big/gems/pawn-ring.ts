import type { Seat } from '../../../../table/game.ts';
import css from './pawn-ring.module.css';

/** The attributes that give an element `--ring`, the colour of a seat's pawn. */
export const ringed = (seat: Seat, className = ''): { class: string; 'data-seat': Seat } => ({
  class: `${css.ring} ${className}`,
  'data-seat': seat,
});
