// Marks an answer to a task, and says why.
import { LESSON_RULES, type Task } from '../../../../games/dice/lessons/lessons.ts';
import { isRightKeep, markSpot } from '../../../../games/dice/lessons/marking.ts';
import { score } from '../../../../games/dice/score.ts';
import { isRefusal } from '../../../../table/refusal.ts';
import { number } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { wordReason } from '../coach/advice.tsx';
import { ask } from '../coach/ask.ts';
import { wordChance } from '../phrases/chance.ts';
import { wordBreakdown } from '../phrases/score.ts';
import { diceIn } from '../tray/kept-score.ts';

const t = texts('dice-path', 'verdicts');
const coach = texts('dice', 'coach');

export interface Verdict {
  /** Null where the coach could not run, and the answer does not count. */
  readonly isRight: boolean | null;
  /** The dice of the best answer. */
  readonly answer: readonly number[];
  reason(): string;
}

export function verdictOnCount({ faces }: Task, guess: number): Verdict {
  const best = score(faces, LESSON_RULES);
  const reason = (): string => t.count({ points: best.points, breakdown: wordBreakdown(best) });
  return { isRight: guess === best.points, answer: diceIn(best), reason };
}

export async function verdictOnDice(task: Task, picked: readonly number[]): Promise<Verdict> {
  if (task.kind !== 'keep') {
    const mark = markSpot(task.faces, picked);
    const counted = verdictOnCount(task, 0);
    return {
      ...counted,
      isRight: mark === 'right',
      reason: mark === 'right' ? counted.reason : () => t[mark],
    };
  }
  const explanation = await ask({ ...task, kind: 'explain', options: LESSON_RULES, tried: picked });
  if (isRefusal(explanation))
    return { isRight: null, answer: picked, reason: () => coach[explanation.refused] };
  const { best, tried } = explanation;
  const { target } = task;
  const isRight = isRightKeep(explanation, target);
  const reason = (): string => {
    if (!isRight) return wordReason(explanation, tried!, target);
    if (target !== undefined) return t.chance({ points: target, chance: wordChance(tried!.expected) });
    return (tried!.rank === 1 ? t.best : t.good)({ points: number(tried!.expected, 1) });
  };
  return { isRight, answer: best.keep, reason };
}
