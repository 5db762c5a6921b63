import type { Seat } from '../../../table/game.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { DICE, type Face } from '../face.ts';
import type { PlayedTurn, ReviewQuestion } from '../played.ts';
import { score, type Scoring } from '../score.ts';
import { place, ranked, type Choice, type ImpossibleRoll } from './advice.ts';
import type { Coach, RollsLeft } from './coach.ts';
import { gradeOf, hundredths, type Grade, type Hundredths } from './grade.ts';
import { diceIn, keepOf } from './layout.ts';
import type { Progress } from './odds.ts';

/** To try it again, ask to explain its `faces` and `rollsLeft`, and the new keep as `tried`. */
export interface Decision {
  /** Die by die. */
  readonly faces: readonly Face[];
  readonly rollsLeft: RollsLeft;
  readonly played: Choice;
  /** The keep that was played, if none is better. */
  readonly best: Choice;
  readonly cost: Hundredths;
  /** What the best keep gains over one picked at random. */
  readonly stake: Hundredths;
  readonly grade: Grade;
}

/** `par + luck + skill` is exactly 100 times `points`. */
interface Split {
  readonly points: number;
  /** What perfect play for points expects before any die is rolled. */
  readonly par: Hundredths;
  /** What the rolls gave, beyond what was expected just before each. */
  readonly luck: Hundredths;
  /** Never above 0: the cost of each decision, and what was missed in counting by hand. */
  readonly skill: Hundredths;
  /** The part of that loss that was on the tray but not laid. */
  readonly missed: Hundredths;
}

export interface ReviewedTurn extends Split {
  readonly seat: Seat;
  readonly round: number;
  readonly decisions: readonly Decision[];
  /** The dice as the turn ended. */
  readonly faces: readonly Face[];
}

export interface ReviewedPlayer extends Split {
  /** From 100 for perfect play down to 0 for keeps picked at random. Null before the player's first turn. */
  readonly accuracy: number | null;
}

export interface Review {
  readonly turns: readonly ReviewedTurn[];
  /** Seat by seat. */
  readonly players: readonly ReviewedPlayer[];
}

const ALL = 2 ** DICE - 1;
const sumOf = <T>(items: readonly T[], part: (item: T) => number): number =>
  items.reduce((sum, item) => sum + part(item), 0);

function decisionsOf(coach: Coach, { rolls }: PlayedTurn): Decision[] | ImpossibleRoll {
  const decisions: Decision[] = [];
  for (const [i, { faces }] of rolls.slice(0, 2).entries()) {
    const roll = place(faces, coach.dice);
    if (isRefusal(roll)) return roll;
    const rollsLeft = i === 0 ? 2 : 1;
    const values = coach.keepValues(roll.sides, rollsLeft);
    const choice = (keep: number): Choice => ({ keep: diceIn(keep), expected: values[keep]! });
    const next = rolls[i + 1];
    const played = choice(next ? keepOf(next.kept) : ALL);
    const best = choice(ranked(values)[0]!);
    const cost = hundredths(best.expected) - hundredths(played.expected);
    const stake = hundredths(best.expected - values.reduce((a, b) => a + b) / values.length);
    decisions.push({
      faces,
      rollsLeft,
      played,
      best: cost === 0 ? played : best,
      cost,
      stake,
      grade: gradeOf(cost),
    });
  }
  return decisions;
}

function reviewed(turn: PlayedTurn, decisions: Decision[], par: Hundredths, scoring: Scoring): ReviewedTurn {
  const { seat, round, points } = turn;
  const { faces } = turn.rolls.at(-1)!;
  const onTray = 100 * score(faces, scoring).points;
  const before = [par, ...decisions.map(({ played }) => hundredths(played.expected))];
  const after = [...decisions.map(({ best }) => hundredths(best.expected)), onTray];
  const luck = sumOf([...after.keys()], (roll) => after[roll]! - before[roll]!);
  const missed = onTray - 100 * points;
  const skill = 0 - sumOf(decisions, ({ cost }) => cost) - missed;
  return { seat, round, decisions, faces, points, par, luck, skill, missed };
}

function playerOf(turns: readonly ReviewedTurn[]): ReviewedPlayer {
  const total = (part: keyof Split): number => sumOf(turns, (turn) => turn[part]);
  const stake = sumOf(turns, ({ decisions }) => sumOf(decisions, (decision) => decision.stake));
  return {
    points: total('points'),
    par: total('par'),
    luck: total('luck'),
    skill: total('skill'),
    missed: total('missed'),
    accuracy: turns.length > 0 ? Math.max(0, Math.floor(100 + (100 * total('skill')) / stake)) : null,
  };
}

/** Weighs every decision by expected points, so a sound gamble for the win still shows what it cost in points. */
export function review(coach: Coach, question: ReviewQuestion, progress: Progress): Review | ImpossibleRoll {
  const par = hundredths(coach.turnValue(coach.points));
  const turns: ReviewedTurn[] = [];
  for (const turn of question.turns) {
    progress(turns.length / question.turns.length);
    const decisions = decisionsOf(coach, turn);
    if (isRefusal(decisions)) return decisions;
    turns.push(reviewed(turn, decisions, par, question.options));
  }
  const seats = Array.from({ length: question.seats }, (_, seat) =>
    turns.filter((turn) => turn.seat === seat),
  );
  return { turns, players: seats.map(playerOf) };
}
