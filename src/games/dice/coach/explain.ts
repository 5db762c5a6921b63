// Why a keep is good: what it waits for, and what it may become.
import { isRefusal } from '../../../table/refusal.ts';
import type { DiceSet, Face } from '../face.ts';
import { score, type Scoring } from '../score.ts';
import { choiceOf, place, ranked, type Choice, type ImpossibleRoll } from './advice.ts';
import type { Coach, RollsLeft } from './coach.ts';
import { keepOf, type Keep } from './layout.ts';

/** The faces of one die that would add points to the kept dice. */
export interface Help {
  /** The die's position in the roll. */
  readonly die: number;
  readonly faces: readonly { readonly face: Face; readonly gain: number }[];
}

export interface Prospect extends Choice {
  /** Counts from 1, and equal keeps share it. */
  readonly rank: number;
  /** What the kept dice score already. */
  readonly held: number;
  /** On the dice that are rolled again. */
  readonly helps: readonly Help[];
  /** The chance that the next roll shows at least one of those faces. */
  readonly helpChance: number;
  /** Faces that would add points too, but lie on a die that is kept. */
  readonly blocked: readonly Face[];
  /** The chance that the turn ends in each outcome, with the best play afterwards. */
  readonly endings: readonly number[];
}

export interface Explanation {
  readonly best: Prospect;
  /** The keep that was asked about, if one was. */
  readonly tried: Prospect | null;
  /** The next two after the best, apart from that one. */
  readonly others: readonly Choice[];
  /** The points of each outcome. */
  readonly points: readonly number[];
}

export interface Position {
  readonly faces: readonly Face[];
  readonly rollsLeft: RollsLeft;
  /** Before the last roll only, a score to reach. Each `expected` is then the chance of reaching it. */
  readonly target?: number;
}

export interface ExplainRequest extends Position {
  /** Positions of a keep to weigh against the best. */
  readonly tried?: readonly number[];
}

/** `dice` are in the order of the roll. */
function helpsOf(
  faces: readonly Face[],
  keep: readonly number[],
  dice: DiceSet,
  scoring: Scoring,
): Pick<Prospect, 'held' | 'helps' | 'helpChance' | 'blocked'> {
  const kept = keep.map((die) => faces[die]!);
  const held = score(kept, scoring).points;
  if (keep.length === dice.length) return { held, helps: [], helpChance: 0, blocked: [] };
  const gainOf = (face: Face): number => score([...kept, face], scoring).points - held;
  const helps = dice.flatMap((sides, die) => {
    const useful = keep.includes(die)
      ? []
      : sides.map((face) => ({ face, gain: gainOf(face) })).filter(({ gain }) => gain > 0);
    return useful.length > 0 ? { die, faces: useful } : [];
  });
  const missChance = helps.reduce((all, help) => all * (1 - help.faces.length / dice[help.die]!.length), 1);
  const isInReach = (face: Face): boolean =>
    helps.some((help) => help.faces.some((one) => one.face === face));
  const hidden = new Set(keep.flatMap((die) => dice[die]!.filter((face) => !kept.includes(face))));
  const blocked = [...hidden].filter((face) => !isInReach(face) && gainOf(face) > 0);
  return { held, helps, helpChance: 1 - missChance, blocked };
}

export function explain(
  coach: Coach,
  { faces, rollsLeft, target, tried }: ExplainRequest,
  scoring: Scoring,
): Explanation | ImpossibleRoll {
  const roll = place(faces, coach.dice);
  if (isRefusal(roll)) return roll;
  const { points } = coach;
  const forPoints = coach.keepValues(roll.sides, rollsLeft);
  const values =
    target === undefined
      ? forPoints
      : coach.keepValues(
          roll.sides,
          rollsLeft,
          points.map((earned) => Number(earned >= target)),
        );
  // The sort is stable, so points decide between keeps that reach a target as often.
  const keeps = ranked(forPoints).sort((a, b) => values[b]! - values[a]!);
  const dice = roll.dieAt.map((die) => coach.dice[die]!);
  const prospectOf = (keep: Keep): Prospect => {
    const choice = choiceOf(keep, values, roll);
    return {
      ...choice,
      ...helpsOf(faces, choice.keep, dice, scoring),
      rank: 1 + values.filter((value) => value > values[keep]!).length,
      endings: coach.endings(roll.sides, keep, rollsLeft),
    };
  };
  const own = tried && keepOf(tried.flatMap((position) => roll.dieAt[position] ?? []));
  const best = prospectOf(keeps[0]!);
  const others = keeps.slice(1, 4).filter((keep) => keep !== own);
  return {
    best,
    tried: own === undefined ? null : own === keeps[0] ? best : prospectOf(own),
    others: others.slice(0, 2).map((keep) => choiceOf(keep, values, roll)),
    points,
  };
}
