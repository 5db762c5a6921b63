// Some versions of WebKit miscompile SIMD, and give wrong numbers with no error. So the kernel is asked a question
// whose answer is known: the chance of five of a kind with five ordinary dice, as in Yahtzee.
import { DICE, SIDES } from '../face.ts';
import type { Kernel } from './kernel.ts';
import { BLOCK, placeInBlock } from './layout.ts';

export const KNOWN_DICE = 5;
const IN_ONE_ROLL = 1 / 1296;
const IN_TWO_ROLLS = 221 / 17_496;
const IN_THREE_ROLLS = 347_897 / 7_558_272;

/** The last outcome, and a worth that makes every policy a whole number. */
const OUTCOME = 15;
const WORTH = 6 ** 8;

/** Runs every routine of a kernel for `KNOWN_DICE` dice. */
export function givesKnownOdds(kernel: Kernel): boolean {
  const gives = (source: Parameters<Kernel['means']>[0], chance: number): boolean =>
    Math.abs(kernel.means(source)[0]! / WORTH / chance - 1) < 1e-5;
  kernel.spread((patterns) => {
    for (let side = 0; side < SIDES; side++)
      patterns[side * (1 + 7 + 49) * BLOCK + placeInBlock(side, side)] = OUTCOME;
  });
  if (kernel.count(0)[OUTCOME] !== SIDES) return false;
  kernel.setWorth([...Array<number>(OUTCOME).fill(0), WORTH]);
  // A step has separate code for each number of dice.
  for (let asDice = KNOWN_DICE; asDice <= DICE; asDice++) {
    kernel.expand();
    kernel.stepPolicy(asDice);
    if (!gives('policies', IN_TWO_ROLLS)) return false;
    kernel.expand();
    kernel.step(asDice);
    kernel.step(asDice);
    if (!gives('values', IN_THREE_ROLLS)) return false;
  }
  return gives('outcomes', IN_ONE_ROLL);
}
