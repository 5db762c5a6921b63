import { expect, it } from 'vitest';
import { ServerClock } from './server-clock.ts';

const HOUR = 3_600_000;

it('reads the server’s time on a device that is an hour slow', () => {
  const clock = new ServerClock();
  clock.learn(1000, HOUR + 1050, 1100);
  expect(clock.at(5000)).toBe(HOUR + 5000);
});

it('is not thrown by one slow answer', () => {
  const clock = new ServerClock();
  clock.learn(1000, 1010, 1020);
  clock.learn(2000, 2010, 9000);
  expect(clock.at(10_000)).toBe(10_000);
});

it('starts again when the device’s clock is set', () => {
  const clock = new ServerClock();
  clock.learn(1000, 1010, 1020);
  clock.learn(HOUR + 2000, 2010, HOUR + 2020);
  expect(clock.at(HOUR + 3000)).toBe(3000);
});
