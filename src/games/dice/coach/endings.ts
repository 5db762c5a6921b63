// How a turn may end after a keep, counted over every roll that can follow.
import { asideOf, nextAsides } from './aside.ts';
import type { Kernel } from './kernel.ts';
import type { Keep, Sides } from './layout.ts';

/** The chance of each of so many outcomes. With two rolls, the kernel must hold its policies. */
export function endings(kernel: Kernel, roll: Sides, keep: Keep, rolls: 1 | 2, kinds: number): number[] {
  const asides = rolls === 1 ? new Map([[asideOf(roll, keep), 1]]) : nextAsides(kernel.policies, roll, keep);
  const sums = new Float64Array(kinds);
  asides.forEach((often, aside) => {
    const counts = kernel.count(aside);
    const share = often / counts.reduce((a, b) => a + b);
    for (let kind = 0; kind < kinds; kind++) sums[kind]! += share * counts[kind]!;
  });
  const total = sums.reduce((a, b) => a + b);
  return [...sums].map((sum) => sum / total);
}
