import { afterEach, describe, expect, it, vi } from 'vitest';
import { pick, seededRandom } from '../../../table/random.ts';
import { allRolls, bruteKeeps, bruteStep } from '../testing/brute-force.ts';
import { Kernel } from './kernel.ts';
import { placeOf } from './layout.ts';

/** Mostly small values, so that no one keep is always the best. */
function filled(dice, unit = 1) {
  const kernel = Kernel.load(dice);
  const random = seededRandom(`table ${dice}`);
  kernel.values.set(kernel.values.map(() => unit * Math.floor(30 * (random.below(1000) / 1000) ** 6)));
  const before = kernel.values.slice();
  const sample = Array.from({ length: 300 }, () => Array.from({ length: dice }, () => random.below(6)));
  return { kernel, sample, value: (roll) => before[placeOf(roll)] };
}

describe.each([4, 5, 6, 7])('with %i dice', (dice) => {
  it('steps as brute force does', () => {
    const { kernel, sample, value } = filled(dice);
    kernel.step();
    const stepped = bruteStep(value, dice);
    for (const roll of dice === 4 ? allRolls(4) : sample)
      expect(kernel.values[placeOf(roll)]).toBeCloseTo(stepped(roll), 5);
  });

  it('counts the outcomes of the rolls that agree with some dice', () => {
    const kernel = Kernel.load(dice);
    const random = seededRandom('outcomes');
    kernel.outcomes.set(kernel.outcomes.map((_, place) => (place % 1296 < 432 ? 15 : (place * 7919) % 13)));
    const rolls = allRolls(dice);
    for (let trial = 0; trial < 6; trial++) {
      const fields = Array.from({ length: dice }, () => (random.below(5) < trial ? 1 + random.below(6) : 0));
      const counts = Array(16).fill(0);
      for (const roll of rolls) {
        if (fields.every((field, die) => field === 0 || field === roll[die] + 1))
          counts[kernel.outcomes[placeOf(roll)]]++;
      }
      expect([...kernel.count(fields.reduceRight((all, field) => 8 * all + field))]).toEqual(counts);
    }
  });

  it('finds the best keep of each roll, and gives the mean of every keep', () => {
    const { kernel, sample, value } = filled(dice, 6 ** 6);
    const keeps = bruteKeeps(value, dice);
    const roll = pick(sample, seededRandom('roll'));
    kernel.means('values', roll).forEach((mean, keep) => expect(mean).toBeCloseTo(keeps(roll)[keep], 6));
    kernel.stepPolicy();
    for (const roll of sample) {
      const values = keeps(roll).map(Math.round);
      const best = Math.max(...values);
      expect(kernel.policies[placeOf(roll)]).toBe(best * 512 + values.lastIndexOf(best));
    }
  });
});

it('gives every roll its own place', () => {
  expect(
    allRolls(4)
      .map(placeOf)
      .sort((a, b) => a - b),
  ).toEqual([...Array(6 ** 4).keys()]);
});

describe('a device that cannot run it', () => {
  afterEach(() => {
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });

  it('is refused without WebAssembly', () => {
    vi.stubGlobal('WebAssembly', undefined);
    expect(Kernel.load()).toEqual({ refused: 'no-simd' });
  });

  it('is refused without SIMD', () => {
    vi.spyOn(WebAssembly, 'validate').mockReturnValue(false);
    expect(Kernel.load()).toEqual({ refused: 'no-simd' });
  });

  it('is refused without memory', () => {
    vi.spyOn(WebAssembly, 'Memory').mockImplementation(function () {
      throw new RangeError('could not allocate memory');
    });
    expect(Kernel.load()).toEqual({ refused: 'no-memory' });
  });
});
