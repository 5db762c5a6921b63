// Which of the waiting tables "Play now" sends a player to. It never opens a new one for the sake of a better match.
import type { Millis } from '../../table/game.ts';

/** A table that has waited so long is next, whatever its level. It is less than a table waits for bots. */
const PASSED_OVER_FOR: Millis = 4000;
/** A table whose level is not known counts as this far off. */
const UNKNOWN_GAP = 20;

interface Waiting {
  readonly updated_at: Millis;
  /** The seats that are neither taken nor promised. */
  readonly free: number;
  readonly summary: string;
}

/** `waiting` has the longest wait first. Only a table that the player would fill, and so start, may pass that one. */
export function nearTable<T extends Waiting>(
  waiting: readonly T[],
  rating: number | undefined,
  now: Millis,
): T | undefined {
  const [first, ...others] = waiting;
  if (!first || rating === undefined || now - first.updated_at >= PASSED_OVER_FOR) return first;
  const gap = ({ summary }: T): number => {
    const theirs = (JSON.parse(summary) as { rating?: number }).rating;
    return theirs === undefined ? UNKNOWN_GAP : Math.abs(theirs - rating);
  };
  return others.reduce((near, table) => (table.free === 1 && gap(table) < gap(near) ? table : near), first);
}
