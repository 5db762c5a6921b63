import type { ComponentChildren } from 'preact';
import type { Seat } from '../../../../table/game.ts';
import type { Looks } from './seat-card.tsx';

/** What each box draws for a seat, wherever the seat is shown. */
export interface SeatParts {
  /** As anyone may see it. */
  card(seat: Seat, looks?: Looks): ComponentChildren;
  winnings(seat: Seat): ComponentChildren;
  /** Whether the others are waiting for this seat's choice. */
  isNext(seat: Seat): boolean;
}
