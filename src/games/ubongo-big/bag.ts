// Gems in a bag: a prize for each of the first two, and a draw for every finisher.
import { pick, type Random } from '../../table/random.ts';
import { BAG_GEMS, type BagGem } from './gems.ts';
import { ROUNDS } from './options.ts';

/** For the first finisher, and for the second. */
export const PRIZES = ['sapphire', 'amber'] as const;

/** The bag has no order: a gem is chosen when it is drawn, so there is nothing to hide. */
export interface Bag {
  readonly rule: 'bag';
  readonly bag: Readonly<Record<BagGem, number>>;
  /** The prizes of this round and of those to come. */
  readonly aside: Readonly<Record<(typeof PRIZES)[number], number>>;
}

export const FULL_BAG: Bag = {
  rule: 'bag',
  bag: { ruby: 10, sapphire: 19 - ROUNDS, emerald: 10, amber: 19 - ROUNDS },
  aside: { sapphire: ROUNDS, amber: ROUNDS },
};

/** Every gem in the bag is as likely. It is never empty: it starts with 40, and a game draws at most 36. */
export const drawGem = ({ bag }: Bag, random: Random): BagGem =>
  pick(
    BAG_GEMS.flatMap((gem) => Array<BagGem>(bag[gem]).fill(gem)),
    random,
  );

const plus = <Name extends string, Counts extends Record<Name, number>>(
  counts: Counts,
  name: Name,
  more: number,
): Counts => ({
  ...counts,
  [name]: counts[name] + more,
});

/** The finisher in this place, from 0, takes their prize, if they have one, and the gem that they drew. */
export function takeFromBag(supply: Bag, place: number, drawn: BagGem): { supply: Bag; gems: BagGem[] } {
  const prize = PRIZES[place];
  return {
    supply: {
      ...supply,
      bag: plus(supply.bag, drawn, -1),
      aside: prize ? plus(supply.aside, prize, -1) : supply.aside,
    },
    gems: prize ? [prize, drawn] : [drawn],
  };
}

/** Once a round's finishers have drawn, the prizes that nobody won go into the bag. */
export const withUnwonPrizes = (supply: Bag, finishers: number): Bag =>
  PRIZES.slice(finishers).reduce(
    (now, prize) => ({ ...now, bag: plus(now.bag, prize, 1), aside: plus(now.aside, prize, -1) }),
    supply,
  );
