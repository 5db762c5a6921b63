import { SIDES } from '../face.ts';
import { BONUSES, type Bonus } from '../score.ts';
import { asideOf, IN_BLOCK, nextAsides, type Aside } from './aside.ts';
import type { Kernel } from './kernel.ts';
import { BLOCK, diceIn, type Keep, type Sides } from './layout.ts';
import { FIRST_BONUS } from './outcome.ts';

export type BonusChances = Readonly<Record<Bonus, number>>;

const BONUS_SHIFT = 27;
const fieldsOf = (aside: Aside): number => ((aside | (aside >> 1) | (aside >> 2)) & 0o111111111) * 7;
const withoutLast = (aside: Aside): Aside =>
  aside & ((1 << (3 * Math.floor((31 - Math.clz32(aside)) / 3))) - 1);

/** The few thousand rolls that earn a bonus, from which its chances are counted. */
export class BonusRolls {
  readonly #dice: number;
  /** The bonus rolls that agree with up to three dice set aside, each with its bonus in its top bits. */
  readonly #matching = new Map<Aside, readonly number[]>();
  /** The answers for keeps of one die or none, which take the longest. */
  readonly #known = new Map<Aside, BonusChances>();

  constructor({ outcomes, dice }: Kernel) {
    const rolls: number[] = [];
    for (let place = 0; place < outcomes.length; place++) {
      if (outcomes[place]! < FIRST_BONUS) continue;
      let roll = IN_BLOCK[place % BLOCK]! | ((outcomes[place]! - FIRST_BONUS) << BONUS_SHIFT);
      for (let die = 2; die < dice; die++)
        roll |= ((Math.floor(place / SIDES ** die) % SIDES) + 1) << (3 * die);
      rolls.push(roll);
    }
    this.#dice = dice;
    this.#matching.set(0, rolls);
  }

  inOneRoll(roll: Sides, keep: Keep): BonusChances {
    return this.#chances(new Map([[asideOf(roll, keep), 1]]), 1);
  }

  /** Follows the policy of each roll that can come next. Many set the same dice aside, and are counted together. */
  inTwoRolls(roll: Sides, keep: Keep, policies: Uint32Array): BonusChances {
    const first = asideOf(roll, keep);
    const known = this.#known.get(first);
    if (known) return known;
    const counts = nextAsides(policies, roll, keep);
    const kept = diceIn(keep).length;
    const chances = this.#chances(counts, SIDES ** (this.#dice - kept));
    if (kept < 2) this.#known.set(first, chances);
    return chances;
  }

  #rollsMatching(aside: Aside): readonly number[] {
    let rolls = this.#matching.get(aside);
    if (!rolls) {
      const fields = fieldsOf(aside);
      rolls = this.#rollsMatching(withoutLast(aside)).filter((roll) => (roll & fields) === aside);
      this.#matching.set(aside, rolls);
    }
    return rolls;
  }

  #chances(counts: ReadonlyMap<Aside, number>, total: number): BonusChances {
    const chances = new Float64Array(BONUSES.length);
    for (const [aside, count] of counts) {
      let share = count / total / SIDES ** this.#dice;
      let few = aside;
      for (let rest = aside, seen = 0; rest > 0; rest = withoutLast(rest)) {
        share *= SIDES;
        if (++seen > 3) few = withoutLast(few);
      }
      const fields = fieldsOf(aside);
      for (const roll of this.#rollsMatching(few)) {
        if ((roll & fields) === aside) chances[roll >> BONUS_SHIFT]! += share;
      }
    }
    return Object.fromEntries(BONUSES.map((bonus, i) => [bonus, chances[i]!])) as BonusChances;
  }
}
