import { MAX_PLAYERS } from '../../../tournament/limits.ts';
import { isSeatedIn, lastRoundOver, nextRound } from '../shared/rounds.ts';
import { roundInPlay } from '../../../tournament/state.ts';
import type { Night } from '../shared/use-tournament.ts';

/** How a games night that is not over stands for the person on this device, while they have no board to play. */
export type Situation =
  | 'invited'
  | 'closed'
  | 'full'
  | 'removed'
  | 'left'
  /** The organiser, who does not play. */
  | 'organising'
  /** They have yet to play, and no round is in play. */
  | 'ready'
  | 'finished'
  | 'gaveUp'
  /** The round in play began before they came, or while they were missing. With `tooLate`, it is the last. */
  | 'late'
  | 'missed'
  | 'tooLate'
  /** They had a seat in the round that has just ended. */
  | 'scored';

export function situationOf({ view, place }: Pick<Night, 'view' | 'place'>, hasGivenUp: boolean): Situation {
  const { status, key, table, organiser } = place;
  if (status !== 'in' && organiser) return 'organising';
  if (status === 'out')
    return view.closed ? 'closed' : view.standings.length >= MAX_PLAYERS ? 'full' : 'invited';
  if (status !== 'in') return status;
  const [inPlay, last] = [roundInPlay(view), lastRoundOver(view)];
  // In a large room, the place tells of a round's end a moment before the view does.
  const hasJustEnded = inPlay !== undefined && place.n > view.n && isSeatedIn(inPlay, key);
  if (table !== null || hasJustEnded) return hasGivenUp ? 'gaveUp' : 'finished';
  if (!inPlay) return last && isSeatedIn(last, key) ? 'scored' : 'ready';
  if (!nextRound(view)) return 'tooLate';
  return view.rounds.some((round) => isSeatedIn(round, key)) ? 'missed' : 'late';
}
