import { isRefusal, refuse, type Refusal } from '../../../table/refusal.ts';
import { JOKER, type DiceSet, type Face } from '../face.ts';
import type { BonusChances } from './bonus-rolls.ts';
import type { Coach, RollsLeft } from './coach.ts';
import { diceIn, type Keep, type Sides } from './layout.ts';

/** The dice cannot show these faces together. */
export type ImpossibleRoll = Refusal<'impossible-roll'>;

export interface Choice {
  /** Positions in the roll as it was given, ascending. All nine is stopping. */
  readonly keep: readonly number[];
  /** The turn's expected score, with the best play afterwards. */
  readonly expected: number;
}

export interface Hint {
  /** The best keeps, best first. Among equals, a keep comes before any part of it. */
  readonly keeps: readonly Choice[];
  /** The chance that the turn ends in each bonus, for a player who takes the best keep now and next. */
  readonly bonuses: BonusChances;
}

/** A roll matched to the dice that bear its faces. */
interface Placed {
  readonly sides: Sides;
  /** The die at each position of the roll. */
  readonly dieAt: readonly number[];
}

/** Faces may come in any order. Jokers go, in order, to the dice that the other faces leave. */
export function place(faces: readonly Face[], dice: DiceSet): Placed | ImpossibleRoll {
  const bearers = faces.map((face) =>
    face === JOKER ? null : dice.findIndex((sides) => sides.includes(face)),
  );
  const left = [...dice.keys()].filter((die) => !bearers.includes(die));
  const dieAt = bearers.map((die) => die ?? left.shift() ?? -1);
  const sides = dice.map((bearer, die) => bearer.indexOf(faces[dieAt.indexOf(die)]!));
  return faces.length !== dice.length || sides.includes(-1) ? refuse('impossible-roll') : { sides, dieAt };
}

/** Every keep, best first. Ties fall as they do in the kernel’s policies. */
export function ranked(values: Float64Array): Keep[] {
  return [...values.keys()].sort((a, b) => values[b]! - values[a]! || b - a);
}

export function choiceOf(keep: Keep, values: Float64Array, { dieAt }: Placed): Choice {
  const positions = diceIn(keep).map((die) => dieAt.indexOf(die));
  return { keep: positions.sort(), expected: values[keep]! };
}

/** All 512 keeps, best first. */
export function advise(
  coach: Coach,
  faces: readonly Face[],
  rollsLeft: RollsLeft,
): Choice[] | ImpossibleRoll {
  const roll = place(faces, coach.dice);
  if (isRefusal(roll)) return roll;
  const values = coach.keepValues(roll.sides, rollsLeft);
  return ranked(values).map((keep) => choiceOf(keep, values, roll));
}

export interface HintRequest {
  readonly faces: readonly Face[];
  readonly rollsLeft: RollsLeft;
  /** How many keeps to list: 5 unless told. */
  readonly count?: number;
}

export function hint(coach: Coach, { faces, rollsLeft, count = 5 }: HintRequest): Hint | ImpossibleRoll {
  const roll = place(faces, coach.dice);
  if (isRefusal(roll)) return roll;
  const values = coach.keepValues(roll.sides, rollsLeft);
  const keeps = ranked(values);
  return {
    keeps: keeps.slice(0, count).map((keep) => choiceOf(keep, values, roll)),
    bonuses: coach.bonusChances(roll.sides, keeps[0]!, rollsLeft),
  };
}
