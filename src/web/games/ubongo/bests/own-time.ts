import { useRef } from 'preact/hooks';
import type { Millis, Seat } from '../../../../table/game.ts';
import type { TableView } from '../../../../table/view.ts';

/**
 * Gives a function that says whether the time since `from`, on the game's clock, has been the seat's own: this board
 * has shown all of it, with no pause to think in, no outage and no bot standing in.
 */
export function useOwnTime({ clock, seats }: TableView): (seat: Seat, from: Millis) => boolean {
  const shownSince = useRef(clock.floor).current;
  return (seat, from) => Math.max(shownSince, seats[seat]!.interruptedAt ?? -Infinity) < from;
}
