import type { Seat } from '../../table/game.ts';
import type { Replay } from '../../table/replay.ts';
import type { DiceOptions } from './options.ts';
import type { DiceState, Turn } from './rules.ts';

export interface PlayedTurn {
  readonly seat: Seat;
  /** Counted from 0. */
  readonly round: number;
  /** One to three, each with the dice that it left alone. */
  readonly rolls: readonly Pick<Turn, 'faces' | 'kept'>[];
  /** What was written on the sheet. */
  readonly points: number;
}

/** Asks the coach to review the finished turns of a game. */
export interface ReviewQuestion {
  readonly kind: 'review';
  readonly options: Pick<DiceOptions, 'preset' | 'lenientNine' | 'dice'>;
  readonly seats: number;
  readonly turns: readonly PlayedTurn[];
}

/** The finished turns in a game's states, of which there is at least one for each move. */
export function playedTurns(states: readonly DiceState[]): PlayedTurn[] {
  const turns: PlayedTurn[] = [];
  let rolls: PlayedTurn['rolls'] = [];
  for (const { turn, last, sheet } of states) {
    if (last && sheet.flat().length > turns.length) {
      const { seat, round, faces, kept, score } = last;
      turns.push({
        seat,
        round,
        rolls: [...rolls.slice(0, last.rolls - 1), { faces, kept }],
        points: score.points,
      });
      rolls = [];
    } else if ('rolls' in turn && turn.rolls > rolls.length) {
      rolls = [...rolls, { faces: turn.faces, kept: turn.kept }];
    }
  }
  return turns;
}

/** Null for another game, or for one that never started. */
export function reviewQuestionOf({ game, states }: Replay): ReviewQuestion | null {
  if (game.id !== 'dice') return null;
  const plays = states.flatMap(({ phase, play }) => (phase === 'lobby' ? [] : [play as DiceState]));
  const [first] = plays;
  return first
    ? { kind: 'review', options: first.options, seats: first.sheet.length, turns: playedTurns(plays) }
    : null;
}
