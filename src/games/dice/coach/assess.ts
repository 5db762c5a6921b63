// What one player's choices in a game cost, for their level.
import type { Seat } from '../../../table/game.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { DICE } from '../face.ts';
import { mistakeKind, type MistakeKind } from '../mistake.ts';
import type { DiceOptions } from '../options.ts';
import type { PlayedTurn } from '../played.ts';
import { setUp, totalsOf, type DiceState } from '../rules.ts';
import { score } from '../score.ts';
import { place, ranked, type ImpossibleRoll } from './advice.ts';
import type { Coach, Goal, RollsLeft } from './coach.ts';
import { gradeOf, hundredths, type Hundredths } from './grade.ts';
import { diceIn, keepOf, type Keep, type Sides } from './layout.ts';
import { EQUAL, stakeOf, winningGoal, type RowFor } from './strong-bot.ts';

export interface AssessQuestion {
  readonly kind: 'assess';
  readonly options: DiceOptions;
  readonly seats: number;
  /** Everyone's, in order, since the scores say when a gamble is sound. */
  readonly turns: readonly PlayedTurn[];
  readonly seat: Seat;
  /** The rounds to leave out. */
  readonly notOwn: readonly number[];
}

export interface Assessment {
  /** One for each turn that counts. */
  readonly costs: Hundredths[];
  /** The choices that were worse than good. */
  readonly mistakes: { kind: MistakeKind; cost: Hundredths }[];
}

/** A choice that gives up points. */
interface Loss {
  readonly sides: Sides;
  readonly rollsLeft: RollsLeft;
  readonly played: Keep;
  readonly best: Keep;
  readonly cost: Hundredths;
  readonly kind: MistakeKind;
}

function lossesIn(coach: Coach, { rolls }: PlayedTurn): Loss[] | ImpossibleRoll {
  const losses: Loss[] = [];
  for (const [i, { faces }] of rolls.slice(0, 2).entries()) {
    const roll = place(faces, coach.dice);
    if (isRefusal(roll)) return roll;
    const rollsLeft = i === 0 ? 2 : 1;
    const values = coach.keepValues(roll.sides, rollsLeft);
    const next = rolls[i + 1];
    const [played, best] = [next ? keepOf(next.kept) : 2 ** DICE - 1, ranked(values)[0]!];
    const cost = hundredths(values[best]!) - hundredths(values[played]!);
    if (cost === 0) continue;
    const kind = mistakeKind(faces, diceIn(played), diceIn(best));
    losses.push({ sides: roll.sides, rollsLeft, played, best, cost, kind });
  }
  return losses;
}

/** Whether it wins at least as often as the best keep for points. */
function isSound(coach: Coach, { sides, rollsLeft, played, best }: Loss, goal: Goal): boolean {
  if (goal === coach.points || stakeOf(goal) === 0) return false;
  const values = coach.keepValues(sides, rollsLeft, goal);
  return values[played]! >= values[best]! - EQUAL * stakeOf(goal);
}

function stateBefore({ options, seats, turns }: AssessQuestion, turn: PlayedTurn): DiceState {
  const earlier = turns.slice(0, turns.indexOf(turn));
  const sheet = Array.from({ length: seats }, (_, seat) =>
    earlier.flatMap((one) => (one.seat === seat ? { points: one.points, bonus: null, hinted: false } : [])),
  );
  return { ...setUp(options, { seats, at: 0, maxLag: 0 }), sheet };
}

/** Where the chances of the whole table are not known, a gamble is judged as in a duel with the best placed rival. */
function goalAgainstBestRival(state: DiceState, seat: Seat, points: Goal, rowFor: RowFor): Goal {
  const totals = totalsOf(state);
  const [rival] = [...totals.keys()]
    .filter((other) => other !== seat)
    .sort((a, b) => totals[b]! - totals[a]!);
  if (rival === undefined) return points;
  return winningGoal({ ...state, sheet: [state.sheet[seat]!, state.sheet[rival]!] }, 0, points, rowFor);
}

export function assess(coach: Coach, question: AssessQuestion, rowFor: RowFor): Assessment | ImpossibleRoll {
  const { options, turns, seat, notOwn } = question;
  const own = turns.filter((turn) => turn.seat === seat && !notOwn.includes(turn.round));
  // All are weighed for points first, since each change of goal makes the coach fill its table again.
  const weighed = own.map((turn) => lossesIn(coach, turn));
  const assessment: Assessment = { costs: [], mistakes: [] };
  for (const [i, turn] of own.entries()) {
    const losses = weighed[i]!;
    if (isRefusal(losses)) return losses;
    const state = stateBefore(question, turn);
    const goal = winningGoal(state, seat, coach.points, rowFor);
    // In a game that is already won or lost, no choice is right or wrong.
    if (stakeOf(goal) === 0) continue;
    const aim = goal === coach.points ? goalAgainstBestRival(state, seat, goal, rowFor) : goal;
    const unsound = losses.filter((loss) => !isSound(coach, loss, aim));
    const missed = 100 * (score(turn.rolls.at(-1)!.faces, options).points - turn.points);
    assessment.costs.push(unsound.reduce((sum, { cost }) => sum + cost, missed));
    for (const { kind, cost } of unsound)
      if (gradeOf(cost) !== 'good') assessment.mistakes.push({ kind, cost });
  }
  return assessment;
}
