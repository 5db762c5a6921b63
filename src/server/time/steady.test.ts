import fc from 'fast-check';
import { expect, it } from 'vitest';
import { steady } from './steady.ts';

const HOUR = 3_600_000;

function machine() {
  let [wall, monotonic] = [1_800_000_000_000, 0];
  const warnings = [];
  const system = { now: () => wall, monotonic: () => monotonic };
  return {
    clock: steady(system, (by) => warnings.push(by)),
    system,
    warnings,
    set: (by) => (wall += by),
    pass: (time) => ((wall += time), (monotonic += time)),
  };
}

it('runs on when the machine’s clock is set back, says so once, and meets it again', () => {
  const { clock, system, warnings, set, pass } = machine();
  const before = clock.now();
  set(-HOUR);
  expect(clock.now()).toBe(before);
  pass(10_000);
  expect(clock.now()).toBe(before + 9900);
  pass(100 * HOUR);
  expect([clock.now(), warnings]).toEqual([system.now(), [HOUR]]);
});

it('follows a clock that is set forward, as after a sleep', () => {
  const { clock, system, warnings, set } = machine();
  set(HOUR);
  expect([clock.now(), warnings]).toEqual([system.now(), []]);
});

it('lets time pass however the machine’s clock is set', () => {
  const steps = fc.array(fc.tuple(fc.integer({ min: -HOUR, max: HOUR }), fc.nat(60_000)));
  fc.assert(
    fc.property(steps, (all) => {
      const { clock, system, set, pass } = machine();
      for (const [by, time] of all) {
        const before = clock.now();
        set(by);
        pass(time);
        expect(clock.now()).toBeGreaterThanOrEqual(Math.max(system.now(), before + 0.99 * time - 1));
      }
    }),
    { seed: 1 },
  );
});
