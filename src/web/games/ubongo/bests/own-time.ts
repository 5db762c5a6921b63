import { useRef } from 'preact/hooks';
import type { Millis, Seat } from '../../../../table/game.ts';
import type { TableView } from '../../../../table/view.ts';

/**
 * Gives a function that says whether a stretch of the game's clock was the seat's own, unbroken time: this board has
 * shown all of it, with no pause to think in, no outage and no bot standing in.
 */
export function useOwnTime({ clock, seats }: TableView): (seat: Seat, from: Millis, to: Millis) => boolean {
  const shownSince = useRef(clock.floor).current;
  const pauses = useRef(new Set<Millis>()).current;
  if (clock.paused) pauses.add(clock.floor);
  return (seat, from, to) =>
    Math.max(shownSince, seats[seat]!.interruptedAt ?? -Infinity) < from &&
    ![...pauses].some((at) => from <= at && at < to);
}
