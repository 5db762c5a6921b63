import type { Award } from '../../../../games/ubongo/state.ts';
import type { Seat } from '../../../../table/game.ts';
import { coloured } from '../art/colour.ts';
import { fly, over } from '../race/flight.ts';
import css from './flying-card.module.css';

/** Sends a seat's card across the screen to the seat that won it. */
export function flyCard({ colour, to }: Award, seat: Seat): void {
  const card = document.createElement('i');
  card.className = coloured(colour, css.card).class;
  card.dataset.colour = colour;
  fly(
    card,
    [`[data-card-of="${seat}"]`, `[data-won-by="${to}"]`],
    (from, goal) => [over(from, 0.6), { ...over(from, 1.2, -8), offset: 0.25 }, over(goal, 0.3, 360)],
    { duration: 900, delay: 120 * seat },
  );
}
