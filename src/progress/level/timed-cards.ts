// What a finished game of Ubongo, or one of its time trials, says of a player's level.
import type { DailyOptions } from '../../games/ubongo/daily/game.ts';
import { PIECES } from '../../games/ubongo/pieces.ts';
import type { UbongoState } from '../../games/ubongo/state.ts';
import type { Replay } from '../../table/replay.ts';
import type { Result } from '../result.ts';
import { racedGo, trialGoes, type Go } from './goes.ts';
import type { Cards } from './ubongo.ts';

function racedGoes(replay: Replay, { seat, notOwn }: Result): Go[] {
  const { states } = replay;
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
    return racedGo(replay, i, seat, { since, sand: before.sand, racer, solved });
  });
}

export function cardsOf(replay: Replay, result: Result): Cards {
  const goes = replay.game.id === 'ubongo' ? racedGoes(replay, result) : trialGoes(replay);
  const cards = goes.map(({ puzzle, timing }) => ({ colour: PIECES[puzzle.pieces[0]!]!.colour, ...timing }));
  const { day } = result.options as Partial<DailyOptions>;
  return { at: result.endedAt, cards, ...(day !== undefined && { day }) };
}
