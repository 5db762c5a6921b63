import { expect, it } from 'vitest';
import { BEGUN_DAYS, CHALLENGES, COACHED_DAYS, diceMedal, firstTries, streakOfTries } from './dice.ts';
import { replaces } from './fact.ts';
import { factOf, valueOf } from './kind.ts';
import { RACE_PARS } from './daily-race.ts';
import { LESSON_STARS } from './lessons.ts';
import stored from './fixtures/dailies-and-lessons-1.json' with { type: 'json' };

it.each([
  [51, 'gold'],
  [50, 'gold'],
  [49, 'silver'],
  [40, 'silver'],
  [39, 'bronze'],
])('gives %i points, against the coach’s 50, the medal %s', (points, medal) => {
  expect(diceMedal(points, 50)).toBe(medal);
});

it.each([
  ['three days', { 29: { points: 1 }, 30: { points: 1 }, 31: { points: 0 } }, 3],
  ['today still to play', { 29: { points: 1 }, 30: { points: 1 } }, 2],
  ['a day played late', { 29: { points: 1 }, 30: { points: 1, isLate: true }, 31: { points: 1 } }, 1],
  ['a game that runs past midnight', { 29: { points: 1 }, 30: {} }, 1],
  ['a late game under way', { 29: { points: 1 }, 30: { isLate: true } }, 0],
])('counts the streak with %s', (_, days, streak) => {
  const begun = new Map(Object.entries(days).map(([day, one]) => [`2027-01-${day}`, { at: 0, ...one }]));
  expect(
    streakOfTries(
      firstTries(begun, [], (code) => code),
      '2027-01-31',
    ),
  ).toBe(streak);
});

it.each([
  [LESSON_STARS, { stars: 3 }, { stars: 2 }],
  [COACHED_DAYS, { par: 40, accuracy: 0 }, { par: 40, accuracy: null }],
])('keeps the better of two facts, whichever was written later', (kind, better, worse) => {
  const [kept, later] = [factOf(kind, '1', better, 1), factOf(kind, '1', worse, 2)];
  expect([replaces(kept, later), replaces(later, kept)]).toEqual([true, false]);
});

it.each([BEGUN_DAYS, CHALLENGES, COACHED_DAYS, RACE_PARS, LESSON_STARS])(
  'reads a stored $prefix whole',
  (kind) => {
    const fact = stored.find(({ key }) => key.startsWith(kind.prefix));
    expect(valueOf(kind, fact)).toEqual(fact.value);
  },
);
