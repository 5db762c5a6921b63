import { expect, it } from 'vitest';
import { bestClimb, bestRuns, CLIMBS, fastestOf, RUNS, SOLVES, timed } from './bests.ts';
import { RACES, streakOf, triesAt } from './daily-race.ts';
import { ANSWERS, trainerStreaks } from './dice.ts';
import { isSendable, replaces } from './fact.ts';
import { valueOf } from './kind.ts';
import { factsOfBests, factsOfDays, factsOfTrainer } from './older-storage.ts';

function valuesOf(kind, facts) {
  expect(facts.every(isSendable)).toBe(true);
  const held = new Map();
  for (const fact of facts)
    if (fact.key.startsWith(kind.prefix) && replaces(fact, held.get(fact.key))) held.set(fact.key, fact);
  return new Map([...held].map(([key, fact]) => [key.slice(kind.prefix.length), valueOf(kind, fact)]));
}

it('keeps every best of two browsers, also one whose card had dropped off the list, and doubles none', () => {
  const solve = (card, pieces, time) => ({ card, pieces, difficulty: 9, time });
  const phone = {
    solo: { 'easy/90': { cards: 6, game: 'a' } },
    climb: 4,
    fastest: { 2: 3000, 3: 9000 },
    solves: [solve('a/1', 2, 6400), solve('a/2', 3, 9000)],
  };
  const laptop = {
    solo: { 'easy/90': { cards: 5, game: 'b' }, 'hard/90': { cards: 2, game: 'c' } },
    climb: 7,
    fastest: { 3: 8000 },
    solves: [solve('b/1', 3, 8000)],
  };
  const facts = [phone, laptop, phone].flatMap(factsOfBests);
  const solves = timed(valuesOf(SOLVES, facts).values());
  expect([solves.length, fastestOf(solves)]).toEqual([4, { 2: 3000, 3: 8000 }]);
  expect(Object.fromEntries(bestRuns(valuesOf(RUNS, facts)))).toEqual({
    'easy/90': { cards: 6, game: 'a' },
    'hard/90': { cards: 2, game: 'c' },
  });
  expect(bestClimb(valuesOf(CLIMBS, facts))).toBe(7);
});

it('joins two browsers’ days into one streak, and counts the try whose table was opened first', () => {
  const day = (time, code = null) => ({ times: [time], spent: 0, isOnTime: true, code, friend: null });
  const facts = [
    ...factsOfDays({ '2027-01-29': day(1), '2027-01-31': day(2, 'late') }, new Map([['late', 900]])),
    ...factsOfDays({ '2027-01-30': day(3), '2027-01-31': day(4, 'soon') }, new Map([['soon', 100]])),
  ];
  const races = valuesOf(RACES, facts);
  expect([streakOf(races, '2027-01-31'), triesAt(races, '2027-01-31').map(([, { times }]) => times)]).toEqual(
    [3, [[4], [2]]],
  );
});

it('keeps the trainer’s streaks, and does not add up those of two browsers', () => {
  const [phone, laptop] = [
    { seed: 'b', streak: 3, best: 8 },
    { seed: 'a', streak: 5, best: 5 },
  ].map(factsOfTrainer);
  expect(trainerStreaks(valuesOf(ANSWERS, phone))).toEqual({ streak: 3, best: 8 });
  expect(trainerStreaks(valuesOf(ANSWERS, [...phone, ...laptop])).best).toBe(8);
});
