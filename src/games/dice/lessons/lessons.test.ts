import { expect, it } from 'vitest';
import { digest } from '../../../table/secret.ts';
import { place, ranked } from '../coach/advice.ts';
import { Coach } from '../coach/coach.ts';
import { explain } from '../coach/explain.ts';
import { diceIn } from '../coach/layout.ts';
import { DEFAULT_DICE } from '../face.ts';
import { IDEAS, studied } from '../testing/lesson-ideas.ts';
import { LESSON_RULES, LESSONS } from './lessons.ts';
import { isRightKeep, markSpot, starsFor } from './marking.ts';

const coach = Coach.load(DEFAULT_DICE, LESSON_RULES);

it('are pinned, so that stars keep their meaning', () => {
  expect(LESSONS.map(({ tasks }) => tasks.length)).toEqual(Array(30).fill(3));
  expect(digest(JSON.stringify(LESSONS))).toBe(
    'edd7dd4bfb7d8cc66d7cc451d1574a63ea5b344649b39c78a50662ceeebd4ef0',
  );
});

it.each(LESSONS)('shows the idea $name in every roll, and accepts its answer', ({ name, tasks }) => {
  tasks.forEach((task, i) => {
    const { sides, dieAt } = place(task.faces, DEFAULT_DICE);
    expect(dieAt).toEqual([...sides.keys()]);
    const roll = studied(task, (rollsLeft, target) => {
      const values = coach.keepValues(
        sides,
        rollsLeft,
        target && coach.points.map((points) => Number(points >= target)),
      );
      return ranked(values).map((keep) => ({ keep: diceIn(keep), expected: values[keep] }));
    });
    expect(IDEAS[name](roll, i)).toBe(true);
    if (task.kind === 'spot') expect(markSpot(task.faces, roll.melded)).toBe('right');
    if (task.kind !== 'keep') return;
    const mark = ({ keep }) =>
      isRightKeep(explain(coach, { ...task, tried: keep }, LESSON_RULES), task.target);
    const worse = roll.ranked().findLast(({ keep }) => keep.length > 3);
    expect([mark(roll.ranked()[0]), mark(worse)]).toEqual([true, false]);
  });
});

it.each([
  [[0, 1, 2], 'right'],
  [[2, 3, 4], 'right'],
  [[0, 1], 'missed'],
  [[], 'missed'],
  [[0, 1, 2, 5], 'spare'],
])('marks the dice %j, where a joker can serve two ways, as %s', (picked, mark) => {
  expect(markSpot(['R1', 'R2', 'J', 'K9', 'B9', 'O5'], picked)).toBe(mark);
});

it('gives a star for each first try, and fails nobody', () => {
  expect(
    [
      [false, false, false],
      [true, false, true],
      [true, true, true],
    ].map(starsFor),
  ).toEqual([1, 2, 3]);
});
