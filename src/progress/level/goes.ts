// Reads from a finished game of either box of Ubongo the goes that say how fast a player is.
import type { Puzzle } from '../../games/ubongo/card.ts';
import type { Racer, Sand, Solved } from '../../games/ubongo/race.ts';
import type { Attempt } from '../../games/ubongo/racer.ts';
import { cardInPlay, type Trial } from '../../games/ubongo/time-trial.ts';
import type { Millis, Seat } from '../../table/game.ts';
import type { Replay } from '../../table/replay.ts';
import { typicalTime, type Timing } from './ubongo.ts';

/** Giving up says that a card would have taken long, or it would be a way to hide the hard ones. */
const GIVING_UP = 2;

export interface Go {
  readonly puzzle: Puzzle;
  readonly timing: Timing;
}

function goAt(puzzle: Puzzle, time: Millis, isSolved: boolean): Go {
  const { pieces, difficulty } = puzzle;
  return { puzzle, timing: { pieces: pieces.length, difficulty, time: Math.round(time), isSolved } };
}

/** `allowed` is the time that the sand gave. Whoever let it run out and touched no piece was not there. */
function failure(attempt: Attempt, allowed: Millis, gaveUpAfter: Millis | null): Go[] {
  const { puzzle, held, lockedUntil } = attempt;
  if (gaveUpAfter === null) return held.length > 0 || lockedUntil > 0 ? [goAt(puzzle, allowed, false)] : [];
  const long = GIVING_UP * typicalTime({ ...puzzle, pieces: puzzle.pieces.length });
  return [goAt(puzzle, Math.min(allowed, Math.max(gaveUpAfter, long)), false)];
}

/** A race as it stood just before it ended, and how it ended for one seat. */
interface RaceEnd {
  readonly since: Millis;
  readonly sand: Sand | null;
  readonly racer: Racer;
  readonly solved: Solved | null;
}

/** A seat's go in the race that event `i`, counted from 0, ended. */
export function racedGo(
  { events, states }: Replay,
  i: number,
  seat: Seat,
  { since, sand, racer, solved }: RaceEnd,
): Go[] {
  if (solved) return [goAt(racer.puzzle, solved.time, true)];
  const [event, { clock }] = [events[i]!, states[i]!];
  const isGivingUp =
    event.type === 'move' && event.seat === seat && (event.move as { type: string }).type === 'give-up';
  const gaveUpAt = racer.gaveUpAt ?? (isGivingUp ? clock.floor : null);
  const until = sand?.until ?? (gaveUpAt === null ? clock.floor : Infinity);
  return failure(racer, Math.max(0, until - since), gaveUpAt === null ? null : gaveUpAt - since);
}

export function trialGoes({ events, states }: Replay): Go[] {
  let isBroken = false;
  return states.flatMap((state, i) => {
    const before = states[i - 1]?.play as Trial | null | undefined;
    const card = before && cardInPlay(before);
    const { type } = events[i]!;
    if (!card) isBroken = before?.card === null && before.options.spent > 0;
    else isBroken ||= ['pause', 'outage', 'carry-on'].includes(type);
    const after = state.play as Trial;
    if (!card || cardInPlay(after) || isBroken) return [];
    const spent = after.card!.endedAt! - card.since;
    if (after.card!.finish) return goAt(card.puzzle, spent, true);
    return failure(card, (card.until ?? Infinity) - card.since, type === 'move' ? spent : null);
  });
}
