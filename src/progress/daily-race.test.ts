import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isDay } from '../table/days.ts';
import {
  leadOver,
  makeTimes,
  parseTimes,
  raceMedal,
  streakOf,
  totalOf,
  triesAt,
  withPlayed,
} from './daily-race.ts';

const played = { times: [1000, null, 2000, 3000, 4000], spent: 0, isOnTime: true };
const racesOf = (days) => new Map(Object.entries(days).map(([day, kept]) => [`${day}/a`, kept]));

it('counts the first try that was begun, and lets any keep the streak', () => {
  const races = new Map([
    ['2027-02-28/a', { ...played, begunAt: 9 }],
    ['2027-02-28/b', { ...played, begunAt: 5, times: Array(5).fill(null) }],
    ['2027-02-27/c', { ...played, begunAt: 1 }],
  ]);
  expect(triesAt(races, '2027-02-28').map(([name]) => name)).toEqual(['2027-02-28/b', '2027-02-28/a']);
  expect(streakOf(races, '2027-02-28')).toBe(2);
});

it('counts a streak across a new year, and keeps it alive until today is over', () => {
  const days = { '2026-12-30': played, '2026-12-31': played, '2027-01-01': played };
  expect(['2027-01-01', '2027-01-02', '2027-01-03'].map((today) => streakOf(racesOf(days), today))).toEqual([
    3, 3, 0,
  ]);
});

it.each([
  ['one solved card', { times: [1000] }, 3],
  ['five cards given up', { times: Array(5).fill(null) }, 1],
  ['a day played late', { isOnTime: false }, 1],
])('counts the streak through %s', (_, change, streak) => {
  const days = { '2027-02-27': played, '2027-02-28': { ...played, ...change }, '2027-03-01': played };
  expect(streakOf(racesOf(days), '2027-03-01')).toBe(streak);
});

it('keeps a streak alive for one more day while a race that was begun before midnight has no result', () => {
  const days = { '2027-02-26': played, '2027-02-27': played, '2027-02-28': { ...played, times: [] } };
  expect(['2027-03-01', '2027-03-02'].map((today) => streakOf(racesOf(days), today))).toEqual([2, 0]);
});

it('charges five minutes for a card that is given up', () => {
  expect(totalOf([5000, null, null, null, null])).toBe(1_205_000);
  expect(leadOver([9000, null, 9000, 9000, 9000], [9000, 9000, 9000, 9100, null])).toBeGreaterThan(0);
});

it('never ranks giving a card up above solving it, however slowly', () => {
  const day = fc.array(fc.option(fc.nat(86_400_000)), { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(day, fc.nat(4), fc.nat(86_400_000), (times, card, time) => {
      const [solved, givenUp] = [times.with(card, time), times.with(card, null)];
      expect([leadOver(solved, givenUp), leadOver(givenUp, solved)].map(Math.sign)).toEqual([1, -1]);
    }),
    { seed: 1 },
  );
});

it.each([
  ['ahead', [9, 9, 3000], 40, { times: [1000, null, 3000], spent: 40 }],
  ['ahead, in less time than had gone', [9, 9, 100], 0, { times: [1000, null, 500], spent: 0 }],
  ['level, with more time gone', [9, 9], 700, { times: [1000, null], spent: 700 }],
  ['level, with less', [9, 9], 40, { times: [1000, null], spent: 500 }],
  ['behind', [9], 700, { times: [1000, null], spent: 500 }],
])('gives no second try to a table that is %s', (_, times, spent, kept) => {
  expect(withPlayed({ times: [1000, null], spent: 500 }, times, spent)).toEqual(kept);
});

it('carries times through a link', () => {
  const time = fc.option(fc.nat(864_000).map((tenths) => 100 * tenths));
  fc.assert(
    fc.property(fc.array(time, { minLength: 5, maxLength: 5 }), (times) => {
      expect(parseTimes(makeTimes(times))).toEqual(times);
    }),
    { seed: 1 },
  );
  expect(parseTimes('50-123-x-400-900')).toEqual([5000, 12_300, null, 40_000, 90_000]);
});

it('refuses times and days that are cut short or made up', () => {
  expect(['1-2-3-4', '1-2-3-4-', '1-2-3-4-1e9', ''].map(parseTimes)).toEqual([null, null, null, null]);
  expect(['2028-02-29', '2027-02-29', '2027-13-01', 'today'].map(isDay)).toEqual([true, false, false, false]);
});

it('ties a race with its own link, whose times are rounded', () => {
  const times = [9049, 9049, 9049, null, 9049];
  expect(leadOver(times, parseTimes(makeTimes(times)))).toBe(0);
});

it.each([
  [[10, 10, 10, 10, 10], 'gold'],
  [[10, 10, 10, 10, 11], 'silver'],
  [[20, 20, 20, 20, 20], 'silver'],
  [[20, 20, 20, 20, 21], 'bronze'],
  [[1, 1, 1, 1, null], 'bronze'],
  [[null, null, null, null, null], null],
])('gives the times %j, against a par of 50, the medal %s', (times, medal) => {
  expect(raceMedal(times, 50)).toBe(medal);
});
