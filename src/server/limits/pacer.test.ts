import { expect, it } from 'vitest';
import { sleep } from '../time/clock.ts';
import { FakeClock } from '../time/testing/fake-clock.ts';
import { Pacer } from './pacer.ts';

function pacerAt(share) {
  const [clock, done] = [new FakeClock(), {}];
  const pacer = new Pacer(clock, share);
  const ask = (key, tasks, length = 100) => {
    for (let task = 0; task < tasks; task++)
      void pacer.run(key, () => sleep(clock, length).then(() => (done[key] = (done[key] ?? 0) + 1)));
  };
  /** In steps, so that each task's end lets the next one begin. */
  async function pass(time) {
    for (let step = 0; step <= time / 50; step++) await clock.advance(step === 0 ? 0 : 50);
  }
  return { pacer, done, ask, pass };
}

it('runs one task at a time for each key, and keys side by side', async () => {
  const { done, ask, pass } = pacerAt(0.2);
  ask('many', 12);
  ask('one', 1);
  await pass(300);
  expect(done).toEqual({ many: 3, one: 1 });
});

it('gives a key its burst, then its share of the time, and refuses it once a thousand tasks wait', async () => {
  const { pacer, done, ask, pass } = pacerAt(0.2);
  ask('greedy', 1000);
  expect([pacer.isSwamped('greedy'), pacer.isSwamped('other')]).toEqual([true, false]);
  await pass(2000);
  expect(done.greedy).toBe(20);
  await pass(3000);
  const before = done.greedy;
  await pass(10_000);
  expect([done.greedy - before, pacer.isSwamped('greedy')]).toEqual([20, false]);
});

it('goes on after a task that fails, or that hangs', async () => {
  const { pacer, done, ask, pass } = pacerAt(0.2);
  const failed = pacer.run('key', () => Promise.reject(new Error('The disk is full.')));
  void pacer.run('key', () => new Promise(() => undefined));
  ask('key', 1);
  await expect(failed).rejects.toThrow('The disk is full.');
  await pass(350);
  expect(done.key).toBe(1);
});
