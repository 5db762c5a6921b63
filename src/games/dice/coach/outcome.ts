// What a roll earns, as one of at most 16 numbers, so that a vector instruction can look its worth up.
import { SIDES, type DiceSet } from '../face.ts';
import { candidatesIn } from '../meld.ts';
import { BONUSES, bonusOf, bonusPoints, COUNTS, type Scoring } from '../score.ts';
import { forEachArrangement } from './arrangements.ts';
import type { Kernel } from './kernel.ts';
import { BLOCK, placesInBlock } from './layout.ts';

/** Outcomes from this one up are the bonuses, in order. */
export const FIRST_BONUS = COUNTS.length;

/** The points of each outcome, which never decrease. */
export function pointsOfOutcomes(scoring: Scoring): number[] {
  return [...COUNTS, ...BONUSES.map((bonus) => bonusPoints(bonus, scoring))];
}

const sideIn = (field: number): number | undefined => (field > 0 && field <= SIDES ? field - 1 : undefined);
const PLACES = Array.from({ length: 64 }, (_, two) => placesInBlock(sideIn(two & 7), sideIn(two >> 3)));
const OUTCOME_OF_COUNT = Array.from({ length: COUNTS.at(-1)! + 1 }, (_, count) => COUNTS.indexOf(count));

/** For the fields of `count` dice from `first` up, how far they move a pattern's block. A free die shows its seventh side. */
function blockOffsets(first: number, count: number, dice: number): Int32Array {
  return new Int32Array(8 ** count).map((_, fields) => {
    let offset = 0;
    for (let die = first; die < Math.min(first + count, dice); die++, fields >>= 3)
      offset += (sideIn(fields & 7) ?? SIDES) * BLOCK * 7 ** (die - 2);
    return offset;
  });
}

/**
 * Scores every roll. The dice can show far fewer arrangements than rolls, so each arrangement is written once, as a
 * pattern that leaves its other dice free, and the kernel gives each roll the best pattern that it matches.
 */
export function scoreAll(kernel: Kernel, dice: DiceSet, scoring: Scoring): void {
  const [low, high] = [blockOffsets(2, 3, dice.length), blockOffsets(5, 4, dice.length)];
  kernel.spread((patterns) =>
    forEachArrangement(candidatesIn(dice.flat(), SIDES), (laid, sides, count) => {
      const bonus = bonusOf(laid, scoring);
      const outcome = bonus ? FIRST_BONUS + BONUSES.indexOf(bonus) : OUTCOME_OF_COUNT[count]!;
      const block = low[(sides >> 6) & 511]! + high[sides >> 15]!;
      for (const place of PLACES[sides & 63]!) {
        if (patterns[block + place]! < outcome) patterns[block + place] = outcome;
      }
    }),
  );
}
