// Reads from a finished game of Ubongo, or of one of its time trials, the cards that say how fast a player is.
import type { Puzzle } from '../../games/ubongo/card.ts';
import type { DailyOptions } from '../../games/ubongo/daily/game.ts';
import { PIECES } from '../../games/ubongo/pieces.ts';
import type { Attempt } from '../../games/ubongo/racer.ts';
import type { UbongoState } from '../../games/ubongo/state.ts';
import { cardInPlay, type Trial } from '../../games/ubongo/time-trial.ts';
import type { Millis } from '../../table/game.ts';
import type { Replay } from '../../table/replay.ts';
import type { Result } from '../result.ts';
import { typicalTime, type Cards, type TimedCard } from './ubongo.ts';

/** Giving up says that a card would have taken long, or it would be a way to hide the hard ones. */
const GIVING_UP = 2;

function cardOf({ pieces, difficulty }: Puzzle, time: Millis, isSolved: boolean): TimedCard {
  return {
    colour: PIECES[pieces[0]!]!.colour,
    pieces: pieces.length,
    difficulty,
    time: Math.round(time),
    isSolved,
  };
}

/** `allowed` is the time that the sand gave. Whoever let it run out and touched no piece was not there. */
function failure(attempt: Attempt, allowed: Millis, gaveUpAfter: Millis | null): TimedCard[] {
  const { puzzle, held, lockedUntil } = attempt;
  if (gaveUpAfter === null) return held.length > 0 || lockedUntil > 0 ? [cardOf(puzzle, allowed, false)] : [];
  const long = GIVING_UP * typicalTime({ ...puzzle, pieces: puzzle.pieces.length });
  return [cardOf(puzzle, Math.min(allowed, Math.max(gaveUpAfter, long)), false)];
}

function racedCards({ events, states }: Replay, { seat, notOwn }: Result): TimedCard[] {
  const seen = new Set<string>();
  return states.flatMap((state, i) => {
    const [before, after] = [states[i - 1]?.play, state.play] as (UbongoState | null | undefined)[];
    if (before?.round.phase !== 'racing' || after!.played === before.played) return [];
    const { since, racers } = before.round;
    const racer = racers[seat]!;
    // In one variant, a card goes under its pile and may come back.
    const name = `${racer.colour} ${racer.position}`;
    const isKnown = seen.has(name);
    seen.add(name);
    if (isKnown || notOwn.includes(before.played)) return [];
    const { solved } = after!.last!.awards[seat]!;
    if (solved) return cardOf(racer.puzzle, solved.time, true);
    const event = events[i]!;
    const isGivingUp =
      event.type === 'move' && event.seat === seat && (event.move as { type: string }).type === 'give-up';
    const gaveUpAt = racer.gaveUpAt ?? (isGivingUp ? state.clock.floor : null);
    const until = before.sand?.until ?? (gaveUpAt === null ? state.clock.floor : Infinity);
    return failure(racer, Math.max(0, until - since), gaveUpAt === null ? null : gaveUpAt - since);
  });
}

function trialCards({ events, states }: Replay): TimedCard[] {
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
    if (after.card!.finish) return cardOf(card.puzzle, spent, true);
    return failure(card, (card.until ?? Infinity) - card.since, type === 'move' ? spent : null);
  });
}

export function cardsOf(replay: Replay, result: Result): Cards {
  const at = result.endedAt;
  if (replay.game.id === 'ubongo') return { at, cards: racedCards(replay, result) };
  const { day } = result.options as Partial<DailyOptions>;
  return { at, cards: trialCards(replay), ...(day !== undefined && { day }) };
}
