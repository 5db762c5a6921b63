// What a finished game of the big box, or its duplicate round, says of a player's level.
import type { BigState } from '../../games/ubongo-big/state.ts';
import type { Replay } from '../../table/replay.ts';
import type { Result } from '../result.ts';
import { racedGo, trialGoes, type Go } from './goes.ts';
import type { Boards } from './ubongo-big.ts';

function racedGoes(replay: Replay, { seat, notOwn }: Result): Go[] {
  const { states } = replay;
  return states.flatMap((state, i) => {
    const [before, after] = [states[i - 1]?.play, state.play] as (BigState | null | undefined)[];
    if (before?.round.phase !== 'racing' || after!.round.phase === 'racing') return [];
    if (notOwn.includes(before.played)) return [];
    const { since, racers } = before.round;
    const { solved } = after!.last!.boards[seat]!;
    return racedGo(replay, i, seat, { since, sand: before.sand, racer: racers[seat]!, solved });
  });
}

export function boardsOf(replay: Replay, result: Result): Boards {
  const goes = replay.game.id === 'ubongo-big' ? racedGoes(replay, result) : trialGoes(replay);
  return {
    at: result.endedAt,
    cards: goes.map(({ puzzle, timing }) => ({ list: [...puzzle.pieces], ...timing })),
  };
}
