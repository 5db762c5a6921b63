import { expect, it, vi } from 'vitest';
import { DEFAULT_DICE } from '../face.ts';
import { Coach } from './coach.ts';
import { scoreAll } from './outcome.ts';

vi.mock('./outcome.ts', { spy: true });

const FR = { preset: 'fr', lenientNine: false };
const USUAL = [
  FR,
  { ...FR, preset: 'en' },
  { ...FR, lenientNine: true },
  { preset: 'en', lenientNine: true },
];
const ROLL = [0, 1, 2, 3, 4, 5, 0, 1, 2];
const scorings = () => scoreAll.mock.calls.filter(([, dice]) => dice.length === 9).length;

it('scores the default dice twice for all the usual rules, in any order, and advises as a fresh coach does', () => {
  const fresh = Coach.load(DEFAULT_DICE, FR);
  const answersOf = (coach) => [coach.census(), coach.keepValues(ROLL, 2)];
  const expected = USUAL.map((rules) => answersOf(fresh.use(DEFAULT_DICE, rules)));
  scoreAll.mockClear();
  const coach = Coach.load(DEFAULT_DICE, FR, 2);
  for (const index of [2, 1, 3, 0])
    expect(answersOf(coach.use(DEFAULT_DICE, USUAL[index]))).toEqual(expected[index]);
  expect(scorings()).toBe(2);
  // A third set takes the place of the one that was used longest ago.
  coach.use(DEFAULT_DICE.toReversed(), FR).use(DEFAULT_DICE, FR).use(DEFAULT_DICE, USUAL[2]);
  expect(scorings()).toBe(4);
});
