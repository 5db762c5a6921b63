import { expect, it } from 'vitest';
import { median, withoutImpossible, withSolve } from './records.ts';

const solve = (card, pieces, time) => ({ card, pieces, difficulty: 9, time });
const none = { solo: {}, climb: 0, fastest: {}, solves: [] };

it('stops counting impossible bests, and keeps every other', () => {
  const kept = {
    solo: { 'easy/90': { cards: 12, game: 'a' }, 'hard/10': { cards: 20, game: 'b' } },
    climb: 4,
    fastest: { 2: 0, 3: 9000, 4: 40 },
    solves: [solve('a', 2, 0), solve('b', 2, 7000), solve('c', 2, 6400), solve('d', 3, 12_000)],
  };
  expect(withoutImpossible(kept)).toEqual({
    solo: { 'easy/90': { cards: 12, game: 'a' } },
    climb: 4,
    fastest: { 2: 6400, 3: 9000 },
    solves: kept.solves.slice(1),
  });
});

it('counts a card once, and never an impossible time', () => {
  const solves = [solve('a', 2, 5000), solve('a', 2, 3000), solve('b', 2, 0), solve('c', 2, 4000)];
  expect(solves.reduce(withSolve, none)).toEqual({
    ...none,
    fastest: { 2: 4000 },
    solves: [solves[0], solves[3]],
  });
});

it('puts the median of an even count halfway between the middle two', () => {
  expect([[7], [20, 10], [100, 9, 10], [4, 1, 100, 2]].map(median)).toEqual([7, 15, 10, 3]);
});
