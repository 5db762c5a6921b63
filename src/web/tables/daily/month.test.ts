import { afterEach, expect, it, vi } from 'vitest';
import { weekdayOf } from '../../../table/days.ts';
import { daysOfMonth, minutesToMidnight } from './month.ts';

afterEach(() => vi.unstubAllEnvs());

it.each([
  ['2027-02-14', 28],
  ['2028-02-29', 29],
  ['2027-12-31', 31],
])('gives the month of %s its %i days', (day, count) => {
  const days = daysOfMonth(day);
  expect([days[0], days.length]).toEqual([`${day.slice(0, 8)}01`, count]);
});

it('starts the week on Monday', () => expect(['2027-01-31', '2027-02-01'].map(weekdayOf)).toEqual([6, 0]));

it('counts to the device’s midnight, across a change of its clocks', () => {
  vi.stubEnv('TZ', 'Europe/Paris');
  expect(minutesToMidnight(new Date('2027-01-31T22:59:30Z'))).toBe(1);
  expect(minutesToMidnight(new Date('2027-03-27T23:00:00Z'))).toBe(23 * 60);
});
