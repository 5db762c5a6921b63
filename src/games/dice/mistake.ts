import { DICE, JOKER, type Face } from './face.ts';
import { score } from './score.ts';

/** These names are stored in players' facts, and are addresses of the trainer. */
export const MISTAKE_KINDS = [
  'stopped-early',
  'rolled-joker',
  'broke-meld',
  'kept-too-few',
  'kept-too-many',
  'wrong-target',
] as const;
export type MistakeKind = (typeof MISTAKE_KINDS)[number];

/** How a keep differs from a better one: the first kind that fits. Keeps are positions in the roll, and all nine is stopping. */
export function mistakeKind(
  faces: readonly Face[],
  played: readonly number[],
  best: readonly number[],
): MistakeKind {
  if (played.length === DICE) return 'stopped-early';
  const dropped = best.filter((die) => !played.includes(die));
  if (dropped.length === 0) return 'kept-too-many';
  const facesOf = (keep: readonly number[]): Face[] => keep.map((die) => faces[die]!);
  const jokersIn = (keep: readonly number[]): number => facesOf(keep).filter((face) => face === JOKER).length;
  if (jokersIn(played) < jokersIn(best)) return 'rolled-joker';
  if (score(facesOf(played)).points < score(facesOf(best)).points) return 'broke-meld';
  return played.every((die) => best.includes(die)) ? 'kept-too-few' : 'wrong-target';
}
