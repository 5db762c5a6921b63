import { costOf, isAsGood } from '../coach/compare.ts';
import { gradeOf } from '../coach/grade.ts';
import type { Explanation } from '../coach/question.ts';
import type { Face } from '../face.ts';
import { score } from '../score.ts';
import { LESSON_RULES } from './lessons.ts';

/** Any dice will do that make the roll's best score with none to spare. */
export function markSpot(faces: readonly Face[], picked: readonly number[]): 'right' | 'missed' | 'spare' {
  const { points, melds } = score(
    picked.map((die) => faces[die]!),
    LESSON_RULES,
  );
  if (points < score(faces, LESSON_RULES).points) return 'missed';
  return new Set(melds.flatMap(({ dice }) => dice)).size < picked.length ? 'spare' : 'right';
}

/** For points, a good move will do, as it does in the trainer. */
export const isRightKeep = ({ best, tried }: Explanation, target?: number): boolean =>
  target === undefined
    ? ['best', 'good'].includes(gradeOf(costOf(best, tried!)))
    : isAsGood(best, tried!, target);

/** A star for each task that was right the first time, and always one. */
export const starsFor = (firstTries: readonly boolean[]): number =>
  Math.max(1, firstTries.filter(Boolean).length);
