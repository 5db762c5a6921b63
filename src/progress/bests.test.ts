import { expect, it } from 'vitest';
import { bestClimb, bestRuns, fastestOf, median, timed } from './bests.ts';

const solve = (at, pieces, time) => ({ at, pieces, difficulty: 9, time });

it('counts neither an impossible time nor a card with none', () => {
  const solves = [
    solve(4, 3, 12_000),
    solve(1, 2, 0),
    solve(2, 2, 7000),
    solve(3, 2, 6400),
    solve(5, 4, null),
  ];
  expect(timed(solves).map(({ at }) => at)).toEqual([2, 3, 4]);
  expect(fastestOf(timed(solves))).toEqual({ 2: 6400, 3: 12_000 });
});

it('gives a best run to the first game that reached it, and to no impossible one', () => {
  const runs = new Map([
    ['later', { at: 2, kind: 'easy/90', cards: 12 }],
    ['first', { at: 1, kind: 'easy/90', cards: 12 }],
    ['fewer', { at: 0, kind: 'easy/90', cards: 11 }],
    ['impossible', { at: 3, kind: 'hard/10', cards: 20 }],
  ]);
  expect([...bestRuns(runs)]).toEqual([['easy/90', { cards: 12, game: 'first' }]]);
});

it('has a best climb of 0 before the first', () => {
  expect([new Map(), new Map(Object.entries({ a: 4, b: 7, c: 2 }))].map(bestClimb)).toEqual([0, 7]);
});

it('puts the median of an even count halfway between the middle two', () => {
  expect([[7], [20, 10], [100, 9, 10], [4, 1, 100, 2]].map(median)).toEqual([7, 15, 10, 3]);
});
