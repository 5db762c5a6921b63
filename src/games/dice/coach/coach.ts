import { isRefusal, refuse } from '../../../table/refusal.ts';
import type { DiceSet } from '../face.ts';
import type { Scoring } from '../score.ts';
import { BonusRolls, type BonusChances } from './bonus-rolls.ts';
import { endings } from './endings.ts';
import { Kernel, type Unavailable } from './kernel.ts';
import { givesKnownOdds, KNOWN_DICE } from './known-odds.ts';
import { placeOf, type Keep, type Sides } from './layout.ts';
import { pointsOfOutcomes } from './outcome.ts';
import { ScoredRolls } from './scored-rolls.ts';

export type RollsLeft = 1 | 2;

/** What a player makes of each outcome of a turn, in the order of `Coach.points`. More is better. */
export type Goal = readonly number[];

/** A policy holds points as whole numbers of 23 bits. In these units, any keep of three dice or more is exact. */
const POLICY_UNITS = 6 ** 7 / 2;

/** Names a set of dice and the rules that score them. */
function keyOf(dice: DiceSet, { preset, lenientNine }: Scoring): string {
  return [preset, lenientNine, ...dice].join(' ');
}

/** Solves one turn exactly, for one set of dice at a time. */
export class Coach {
  dice: DiceSet = [];
  key = '';
  /** The points of each outcome. As a goal, it plays for the best expected score. */
  points: Goal = [];
  readonly #kernel: Kernel;
  readonly #twin: Kernel;
  readonly #scoredRolls: ScoredRolls;
  /** The goal for which the kernel's table holds each roll's value with one reroll. */
  #held: string | null = null;
  #bonusRolls: BonusRolls | null = null;
  /** The endings of rolling everything twice, which take the longest and are the same from any roll. */
  #freshEndings: number[] | null = null;

  /** Going back to any of the last `setsKept` sets of dice is quick. */
  static load(dice: DiceSet, scoring: Scoring, setsKept = 0): Coach | Unavailable {
    const kernel = Kernel.load(dice.length);
    if (isRefusal(kernel)) return kernel;
    const coach = new Coach(kernel, setsKept);
    return coach.isSound() ? coach.use(dice, scoring) : refuse('no-simd');
  }

  private constructor(kernel: Kernel, setsKept: number) {
    this.#scoredRolls = new ScoredRolls(setsKept);
    this.#kernel = kernel;
    this.#twin = kernel.twin(KNOWN_DICE);
  }

  /** Whether the kernel computes rightly, as it is compiled now. A browser compiles it again once it has run a while. */
  isSound(): boolean {
    return givesKnownOdds(this.#twin);
  }

  get bytes(): number {
    return this.#kernel.bytes;
  }

  /** Changes dice or rules, in the same memory. */
  use(dice: DiceSet, scoring: Scoring): this {
    const key = keyOf(dice, scoring);
    if (key === this.key) return this;
    this.#held = this.#bonusRolls = this.#freshEndings = null;
    this.#scoredRolls.load(this.#kernel, dice, scoring);
    this.dice = dice;
    this.key = key;
    this.points = pointsOfOutcomes(scoring);
    return this;
  }

  /** Makes the next hint quick. */
  warm(): void {
    this.#solvePolicies();
    this.#bonusRolls ??= new BonusRolls(this.#kernel);
  }

  /** How many rolls earn each score that can be rolled. */
  census(): Record<number, number> {
    const counts = new Uint32Array(this.points.length);
    const { outcomes } = this.#kernel;
    for (let roll = 0; roll < outcomes.length; roll++) counts[outcomes[roll]!]!++;
    const census: Record<number, number> = {};
    this.points.forEach((points, outcome) => {
      if (counts[outcome]) census[points] = (census[points] ?? 0) + counts[outcome];
    });
    return census;
  }

  /** What a turn of so many rolls is worth before the first, played perfectly for the goal. */
  turnValue(goal: Goal, rolls = 3): number {
    const unscale = this.#aim(goal);
    this.#held = null;
    this.#kernel.expand();
    for (let roll = 1; roll < rolls; roll++) this.#kernel.step();
    return unscale(this.#kernel.means('values')[0]!);
  }

  /** What each keep is worth, with perfect play afterwards. The last, which keeps all the dice, is stopping. */
  keepValues(roll: Sides, rollsLeft: RollsLeft, goal: Goal = this.points): Float64Array {
    const kernel = this.#kernel;
    let values: Float64Array;
    if (rollsLeft === 1) {
      const unscale = this.#aim(goal);
      values = kernel.means('outcomes', roll).map(unscale);
    } else if (goal === this.points) {
      this.#solvePolicies();
      values = kernel.means('policies', roll).map((units) => units / POLICY_UNITS);
    } else {
      const unscale = this.#aim(goal);
      this.#hold(goal.join(), () => kernel.step());
      values = kernel.means('values', roll).map(unscale);
    }
    values[values.length - 1] = goal[kernel.outcomes[placeOf(roll)]!]!;
    return values;
  }

  /** The chance that the turn ends in each bonus, after this keep and then play for the best expected score. */
  bonusChances(roll: Sides, keep: Keep, rollsLeft: RollsLeft): BonusChances {
    const bonusRolls = (this.#bonusRolls ??= new BonusRolls(this.#kernel));
    if (rollsLeft === 1 || keep === 2 ** roll.length - 1) return bonusRolls.inOneRoll(roll, keep);
    this.#solvePolicies();
    return bonusRolls.inTwoRolls(roll, keep, this.#kernel.policies);
  }

  /** The chance of each outcome, after this keep and then play for the best expected score. */
  endings(roll: Sides, keep: Keep, rollsLeft: RollsLeft): readonly number[] {
    const count = (rolls: RollsLeft): number[] =>
      endings(this.#kernel, roll, keep, rolls, this.points.length);
    if (rollsLeft === 1 || keep === 2 ** roll.length - 1) return count(1);
    this.#solvePolicies();
    return keep === 0 ? (this.#freshEndings ??= count(2)) : count(2);
  }

  /**
   * Sets the goal, shifted to start from 0 so that floats spend their digits on what the turn can change. Returns
   * what undoes the shift.
   */
  #aim(goal: Goal): (value: number) => number {
    const least = Math.min(...goal);
    this.#kernel.setWorth(goal.map((worth) => worth - least));
    return (value) => value + least;
  }

  #solvePolicies(): void {
    this.#aim(this.points.map((points) => points * POLICY_UNITS));
    this.#hold('policies', () => this.#kernel.stepPolicy());
  }

  #hold(name: string, step: () => void): void {
    if (this.#held === name) return;
    this.#kernel.expand();
    step();
    this.#held = name;
  }
}
