// An unfinished record does not show its secret, so it is carried on under a new one, after a `carry-on` event.
import { restarted } from './clock.ts';
import type { Stamp } from './event.ts';
import type { Game } from './game.ts';
import { refuse, type Refusal } from './refusal.ts';
import { withOccupants, type TableState } from './state.ts';

/** One device takes every person's seat, with no turn clock. The time in between does not count, and a race waits. */
export function carryOn(game: Game, state: TableState, { by, at }: Stamp): TableState | Refusal {
  if (state.phase !== 'playing' || by === undefined) return refuse('out-of-place');
  const clock = { ...restarted(state.clock, at), paused: game.simultaneous };
  const here = {
    owner: by,
    away: false,
    stalled: false,
    left: false,
    resigned: false,
    botPlay: null,
    interruptedAt: clock.floor,
  };
  const settings = { ...state.settings, clock: null };
  return withOccupants({ ...state, clock, settings, tournament: null }, ({ owner }) => owner !== null, here);
}

/** How many of a log's events were drawn under an earlier secret. Their rolls cannot be checked. */
export function countCarriedOver(events: readonly unknown[]): number {
  return events.findLastIndex((event) => (event as { type?: unknown } | null)?.type === 'carry-on') + 1;
}
