// How a turn may end after a keep, counted over every roll that can follow.
import { SIDES } from '../face.ts';
import { asideOf, IN_BLOCK, nextAsides, type Aside } from './aside.ts';
import type { Kernel } from './kernel.ts';
import { BLOCK, type Keep, type Sides } from './layout.ts';

/** How much of the chance goes with each. */
type Shares = ReadonlyMap<Aside, number>;

/** Up to this many dice, a table of every way to set them aside is quicker than a map. */
const TABLED = 4;

/** Rolls what is not set aside, a die at a time, so that asides that come to agree are counted together. */
function tally({ dice, outcomes }: Kernel, first: Shares, kinds: number): number[] {
  const sums = new Float64Array(kinds);
  /** By the number of dice that are left. */
  const tables = Array.from({ length: TABLED + 1 }, (_, left) => new Float64Array(8 ** left));

  function fromTable(left: number, block: number): void {
    const table = tables[left]!;
    if (left === 2) {
      for (let place = 0; place < BLOCK; place++) {
        const both = IN_BLOCK[place]!;
        const one = table[both & 7]! + table[both & 56]!;
        sums[outcomes[block * BLOCK + place]!]! += table[both]! + one / SIDES + table[0]! / BLOCK;
      }
      return;
    }
    const lower = tables[left - 1]!;
    for (let side = 0; side < SIDES; side++) {
      const from = (side + 1) * lower.length;
      let total = 0;
      for (let i = 0; i < lower.length; i++) total += lower[i] = table[from + i]! + table[i]! / SIDES;
      if (total > 0) fromTable(left - 1, block * SIDES + side);
    }
  }

  function fromMap(left: number, block: number, shares: Shares): void {
    if (left === TABLED) {
      const table = tables[left]!.fill(0);
      shares.forEach((share, aside) => (table[aside] = share));
      return fromTable(left, block);
    }
    const shift = 3 * (left - 1);
    for (let side = 0; side < SIDES; side++) {
      const rest = new Map<Aside, number>();
      shares.forEach((share, aside) => {
        const field = aside >> shift;
        if (field !== 0 && field !== side + 1) return;
        const lower = aside & ((1 << shift) - 1);
        rest.set(lower, (rest.get(lower) ?? 0) + (field === 0 ? share / SIDES : share));
      });
      if (rest.size > 0) fromMap(left - 1, block * SIDES + side, rest);
    }
  }

  fromMap(dice, 0, first);
  const total = sums.reduce((a, b) => a + b);
  return [...sums].map((sum) => sum / total);
}

/** The chance of each of so many outcomes. With two rolls, the kernel must hold its policies. */
export function endings(kernel: Kernel, roll: Sides, keep: Keep, rolls: 1 | 2, kinds: number): number[] {
  return tally(
    kernel,
    rolls === 1 ? new Map([[asideOf(roll, keep), 1]]) : nextAsides(kernel.policies, roll, keep),
    kinds,
  );
}
