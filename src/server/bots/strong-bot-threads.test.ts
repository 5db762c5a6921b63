import { expect, it } from 'vitest';
import { DEFAULT_DICE } from '../../games/dice/face.ts';
import { FakeClock } from '../time/testing/fake-clock.ts';
import { StrongBotThreads } from './strong-bot-threads.ts';

const STOP = { type: 'stop' };
const turn = { phase: 'rolling', seat: 0, rolls: 1 };
const question = (options = {}) => ({
  game: 'dice',
  seat: 0,
  level: 3,
  view: { options: { dice: null, ...options }, turn },
});
const CUSTOM = question({ dice: DEFAULT_DICE.toReversed() });

/** Workers that answer only when told to. */
function threads() {
  const [clock, calls, fallbacks] = [new FakeClock(), { usual: [], unusual: [] }, []];
  const bots = new StrongBotThreads(
    clock,
    (lane, _, cause) => cause && fallbacks.push(`${lane} ${cause}`),
    (lane) => ({
      call: (asked) => new Promise((answer, fail) => calls[lane].push({ asked, answer, fail })),
      stop: async () => undefined,
    }),
  );
  return { clock, calls, fallbacks, bots };
}

it('gives the worker’s move, and leaves no timer behind', async () => {
  const { clock, calls, fallbacks, bots } = threads();
  const advice = bots.advise(question());
  calls.usual[0].answer(STOP);
  expect([await advice, clock.timers, fallbacks]).toEqual([STOP, 0, []]);
});

it.each([
  ['a game that has no strong bot', { ...question(), game: 'ubongo' }],
  ['the weakest level', { ...question(), level: 1 }],
])('does not wake a worker for %s', async (_, asked) => {
  const { calls, bots } = threads();
  expect([await bots.advise(asked), calls]).toEqual([undefined, { usual: [], unusual: [] }]);
});

it.each([{ preset: 'fr' }, { preset: 'en' }, { lenientNine: true }, { dice: structuredClone(DEFAULT_DICE) }])(
  'answers %j while custom dice fill their own queue',
  async (options) => {
    const { calls, fallbacks, bots } = threads();
    for (let table = 0; table < 258; table++) void bots.advise(CUSTOM);
    const advice = bots.advise(question(options));
    calls.usual[0].answer(STOP);
    expect([await advice, calls.unusual.length, fallbacks]).toEqual([STOP, 1, ['unusual queue-full']]);
  },
);

it('leaves the move to the quick bot after eight seconds, and never asks the worker what has expired', async () => {
  const { clock, calls, fallbacks, bots } = threads();
  const [slow, expired, tooLate, fresh] = [1, 2, 3, 4].map((rounds) => question({ rounds }));
  const advice = [bots.advise(slow), bots.advise(expired)];
  await clock.advance(1000);
  advice.push(bots.advise(tooLate));
  await clock.advance(6999);
  expect(fallbacks).toEqual([]);
  void bots.advise(fresh);
  await clock.advance(1);
  calls.usual[0].answer(STOP);
  expect(await Promise.all(advice)).toEqual([undefined, undefined, undefined]);
  expect(calls.usual.map(({ asked }) => asked)).toEqual([slow, fresh]);
  expect(fallbacks).toEqual(Array(3).fill('usual timeout'));
});

it('counts a worker’s failure, and goes on to the next table', async () => {
  const { calls, fallbacks, bots } = threads();
  const [first, second] = [bots.advise(question()), bots.advise(question())];
  calls.usual[0].fail(new Error('Out of memory.'));
  await expect(first).rejects.toThrow('Out of memory.');
  calls.usual[1].answer(STOP);
  expect([await second, fallbacks]).toEqual([STOP, ['usual failure']]);
});
