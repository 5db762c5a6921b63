import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CHAPTERS } from '../games/ubongo/path/chapters.ts';
import { replaces } from './fact.ts';
import { factOf } from './kind.ts';
import { LEVEL_COUNT, PATH, stateOf } from './path.ts';
import { isFinished, prizeOf } from './prizes.ts';

const played = (levels: number[]) => new Map(levels.map((level, at) => [String(level), { at, stars: 2 }]));
const ALL = CHAPTERS.flatMap(({ levels }) => levels);

it('counts as many levels as the chapters have', () => expect(ALL).toHaveLength(LEVEL_COUNT));

it.each([
  [[], 1],
  [[1, 2], 3],
  [[1, 200], 201],
  [[1, 3, 2], 4],
  [[1, 360], 2],
])('after levels %o, goes on with %i', (levels, next) => {
  expect(stateOf(played(levels))).toMatchObject({ next, stars: 2 * levels.length });
});

it('has no next level once all are finished', () => expect(stateOf(played(ALL)).next).toBeNull());

it('keeps a level’s most stars, in whatever order devices tell of them', () => {
  const go = fc.record({ at: fc.nat(), stars: fc.integer({ min: 1, max: 3 }) });
  const holds = (goes) => {
    const facts = goes.map((one) => factOf(PATH, '7', one, 0));
    const merged = (some) => some.reduce((held, fact) => (replaces(fact, held) ? fact : held));
    expect(merged(facts).value.stars).toBe(Math.max(...goes.map(({ stars }) => stars)));
    expect(merged(facts.toReversed())).toEqual(merged(facts));
  };
  fc.assert(fc.property(fc.array(go, { minLength: 1 }), holds), { seed: 14 });
});

it('gives a different prize for each chapter, once all of its levels are finished', () => {
  expect(new Set(CHAPTERS.map((chapter) => prizeOf(chapter).name)).size).toBe(15);
  expect(isFinished(CHAPTERS[0], played([1, 2, 3, 5, 6, 7, 8]))).toBe(false);
  expect(isFinished(CHAPTERS[0], played([1, 2, 3, 4, 5, 6, 7, 8]))).toBe(true);
});
