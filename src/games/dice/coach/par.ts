import { isRefusal } from '../../../table/refusal.ts';
import { chanceOf, stir } from '../../../table/secret.ts';
import { DICE } from '../face.ts';
import type { DiceMove } from '../move.ts';
import type { DiceOptions } from '../options.ts';
import { apply, draw, ROLLS, setUp, totalsOf, type DiceState } from '../rules.ts';
import { advise, type Choice } from './advice.ts';
import type { Coach, RollsLeft } from './coach.ts';

function bestMove(coach: Coach, { turn }: DiceState): DiceMove {
  if (!('rolls' in turn) || turn.rolls === 0) return { type: 'roll', keep: [] };
  const { keep } = (advise(coach, turn.faces, (ROLLS - turn.rolls) as RollsLeft) as Choice[])[0]!;
  return keep.length === DICE ? { type: 'stop' } : { type: 'roll', keep };
}

/** What the coach scores, playing for points and seeing no roll ahead, alone at a local table with this secret. */
export function parOf(coach: Coach, options: DiceOptions, secret: string): number {
  // The one player of a local table sits down with no randomness of their own.
  const chance = chanceOf(secret, stir('', ''));
  let state = setUp({ ...options, byHand: false }, { seats: 1, at: 0, maxLag: 0 });
  while (state.turn.phase !== 'over') {
    const happening = { type: 'move', seat: 0, at: 0, lag: 0, move: bestMove(coach, state) } as const;
    const next = apply(state, happening, draw(state, happening, chance));
    if (isRefusal(next)) throw new Error(`The coach made an illegal move: ${next.refused}.`);
    state = next;
  }
  return totalsOf(state)[0]!;
}
