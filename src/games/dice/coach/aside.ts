import { SIDES } from '../face.ts';
import { BLOCK, diceIn, placeInBlock, type Keep, type Sides } from './layout.ts';

/** Some dice set aside, three bits to a die: 0 if it is not, or else its side plus 1. */
export type Aside = number;

/** For each keep, all three bits of its dice. */
const FIELDS = Int32Array.from({ length: 512 }, (_, keep) =>
  diceIn(keep).reduce((all, die) => all | (7 << (3 * die)), 0),
);

/** For each place in a block, what dice 0 and 1 show there. */
export const IN_BLOCK = new Int32Array(BLOCK);
for (let two = 0; two < BLOCK; two++) {
  const [side0, side1] = [two % SIDES, Math.floor(two / SIDES)];
  IN_BLOCK[placeInBlock(side0, side1)] = side0 + 1 + 8 * (side1 + 1);
}

export const asideOf = (roll: Sides, keep: Keep): Aside =>
  roll.reduce((all, side, die) => all | ((side + 1) << (3 * die)), 0) & FIELDS[keep]!;

/** Over the rolls that can follow a keep, how often the policy sets each thing aside. */
export function nextAsides(policies: Uint32Array, roll: Sides, keep: Keep): Map<Aside, number> {
  const first = asideOf(roll, keep);
  const places = [...IN_BLOCK.keys()].filter(
    (place) => (IN_BLOCK[place]! & FIELDS[keep & 3]!) === (first & 63),
  );
  const counts = new Map<Aside, number>();
  function visit(die: number, block: number, shown: Aside): void {
    if (die < 2) {
      for (const place of places) {
        const aside = (shown | IN_BLOCK[place]!) & FIELDS[policies[block * BLOCK + place]! & 511]!;
        counts.set(aside, (counts.get(aside) ?? 0) + 1);
      }
      return;
    }
    for (let side = 0; side < SIDES; side++) {
      if (keep & (1 << die) && side !== roll[die]) continue;
      visit(die - 1, block * SIDES + side, shown | ((side + 1) << (3 * die)));
    }
  }
  visit(roll.length - 1, 0, 0);
  return counts;
}
