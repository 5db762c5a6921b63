import { afterEach, expect, it, vi } from 'vitest';
import { createCoachService } from './service.ts';

const WARM = { kind: 'warm', options: { preset: 'fr', lenientNine: false, dice: null } };

/** While `fault.isOn`, one routine of the kernel does nothing. */
function miscompile(routine, isWrong = () => true) {
  const fault = { isOn: true };
  const { Instance } = WebAssembly;
  vi.spyOn(WebAssembly, 'Instance').mockImplementation(function (...args) {
    const { exports } = new Instance(...args);
    return {
      exports: {
        ...exports,
        [routine]: (...args) => (fault.isOn && isWrong(...args)) || exports[routine](...args),
      },
    };
  });
  return fault;
}

afterEach(() => vi.restoreAllMocks());

it.each(['spread', 'count', 'expand', 'step', 'stepPolicy', 'tally'])(
  'turns the coach off where %s is miscompiled',
  (routine) => {
    miscompile(routine);
    expect(createCoachService()(WARM)).toEqual({ refused: 'no-simd' });
  },
);

it.each([6, 7, 8, 9])('turns the coach off where only the step’s code for %i dice is miscompiled', (dice) => {
  miscompile('step', (_table, _dice, asDice) => asDice === dice);
  expect(createCoachService()(WARM)).toEqual({ refused: 'no-simd' });
});

it('turns the coach off for good where the kernel goes wrong only once it is optimised', () => {
  const fault = miscompile('step');
  const ask = createCoachService();
  const answers = [false, true, false].map((isOn) => {
    fault.isOn = isOn;
    return ask(WARM).refused;
  });
  expect(answers).toEqual([undefined, 'no-simd', 'no-simd']);
});
