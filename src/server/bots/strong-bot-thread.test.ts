import { expect, it, vi } from 'vitest';
import { FakeClock } from '../time/testing/fake-clock.ts';
import { StrongBotThread } from './strong-bot-thread.ts';

const view = { options: {}, turn: { phase: 'rolling', seat: 0, rolls: 1 } };
const KEEP = { game: 'dice', seat: 0, level: 3, view };

function threadWith(answer, backlog = 0) {
  const [clock, call] = [new FakeClock(), vi.fn(answer)];
  return { clock, call, thread: new StrongBotThread(clock, { call, backlog }) };
}

it('gives the worker’s move, and leaves no timer behind', async () => {
  const { clock, thread } = threadWith(async () => ({ type: 'stop' }), 63);
  expect(await thread.advise(KEEP)).toEqual({ type: 'stop' });
  await clock.advance(0);
  expect(clock.timers).toBe(0);
});

it.each([
  ['a game that has no strong bot', { ...KEEP, game: 'ubongo' }, 0],
  ['the weakest level', { ...KEEP, level: 1 }, 0],
  ['a question behind 64 others', KEEP, 64],
])('does not wake the worker for %s', async (_, question, backlog) => {
  const { call, thread } = threadWith(async () => ({ type: 'stop' }), backlog);
  expect(await thread.advise(question)).toBeUndefined();
  expect(call).not.toHaveBeenCalled();
});

it('leaves the move to the quick bot after eight seconds', async () => {
  const { clock, thread } = threadWith(() => new Promise(() => undefined));
  const onAdvice = vi.fn();
  void thread.advise(KEEP).then(onAdvice);
  await clock.advance(7999);
  expect(onAdvice).not.toHaveBeenCalled();
  await clock.advance(1);
  expect(onAdvice).toHaveBeenCalledWith(undefined);
});
