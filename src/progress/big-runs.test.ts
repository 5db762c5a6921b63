import { expect, it } from 'vitest';
import { bestBigRuns } from './big-runs.ts';

const run = (code, score, more = {}) => ({ code, options: {}, seats: [{ score }], notOwn: [], ...more });

it('keeps the best run for each side and length of sand, and names the game that beat an earlier one', () => {
  const others = [run('d', 3, { options: { side: 'hard' } }), run('e', 2, { options: { timer: 60 } })];
  expect(bestBigRuns([run('a', 5), run('b', 8), run('c', 8), ...others])).toEqual([
    { side: 'easy', sand: 300_000, boards: 8, setIn: 'b' },
    { side: 'hard', sand: 300_000, boards: 3 },
    { side: 'easy', sand: 60_000, boards: 2 },
  ]);
});

it.each([
  ['a pause', { notOwn: [2] }],
  ['a rival', { seats: [{ score: 9 }, { score: 1 }] }],
  ['no timer', { options: { timer: 'none' } }],
  ['more boards than hands can lay', { options: { timer: 10 } }],
])('counts no game with %s', (_name, more) => expect(bestBigRuns([run('a', 9, more)])).toEqual([]));
