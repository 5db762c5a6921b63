import type { BotLevel, Seat } from '../../../table/game.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { styleOf } from '../bot-style.ts';
import { DICE } from '../face.ts';
import type { DiceMove } from '../move.ts';
import { ROLLS, totalsOf, type DiceState } from '../rules.ts';
import { place, ranked } from './advice.ts';
import type { Coach, Goal, RollsLeft } from './coach.ts';
import { duelGoal, shareAt, type DuelRow } from './duel.ts';
import { diceIn, type Keep, type Sides } from './layout.ts';

/** A duel's row for so many turns left. */
export type RowFor = (turnsLeft: number) => DuelRow;

/** Keeps this close, as a part of what the turn can change, differ only by rounding. */
export const EQUAL = 1e-6;

export const stakeOf = (goal: Goal): number => Math.max(...goal) - Math.min(...goal);

/**
 * The share of the win that each outcome brings in the last round. Each player still to roll is taken to chase our
 * total alone, so it is exact for the last seat, and an estimate before it.
 */
function lastRoundGoal(state: DiceState, seat: Seat, points: Goal, rowFor: RowFor): Goal {
  const totals = totalsOf(state);
  const rivals = [...totals.keys()].filter((rival) => rival !== seat);
  const finished = rivals.filter((rival) => state.sheet[rival]!.length === state.options.rounds);
  const toRoll = rivals.filter((rival) => !finished.includes(rival));
  return points.map((earned) => {
    const total = totals[seat]! + earned;
    if (finished.some((rival) => totals[rival]! > total)) return 0;
    const share = 1 / (1 + finished.filter((rival) => totals[rival] === total).length);
    return toRoll.reduce((left, rival) => left * (1 - shareAt(rowFor(1), totals[rival]! - total)), share);
  });
}

/** What each outcome of this seat's turn is worth for the win. Before the last round of three or more, it is `points`. */
export function winningGoal(state: DiceState, seat: Seat, points: Goal, rowFor: RowFor): Goal {
  const { sheet, options } = state;
  if (sheet.length === 2) {
    const totals = totalsOf(state);
    const turnsAfter = 2 * options.rounds - sheet.flat().length - 1;
    return duelGoal(points, totals[seat]! - totals[1 - seat]!, rowFor(turnsAfter));
  }
  const isLastRound = sheet.length > 2 && sheet[seat]!.length === options.rounds - 1;
  return isLastRound ? lastRoundGoal(state, seat, points, rowFor) : points;
}

/** Where several keeps serve the goal equally, as they do in a game that is won or lost, points decide. */
function bestKeep(coach: Coach, roll: Sides, rollsLeft: RollsLeft, goal: Goal): Keep {
  const stake = stakeOf(goal);
  const forPoints = (): Keep[] => ranked(coach.keepValues(roll, rollsLeft));
  if (goal === coach.points || stake === 0) return forPoints()[0]!;
  const values = coach.keepValues(roll, rollsLeft, goal);
  const enough = Math.max(...values) - EQUAL * stake;
  const best = [...values.keys()].filter((keep) => values[keep]! >= enough);
  return best.length === 1 ? best[0]! : forPoints().find((keep) => best.includes(keep))!;
}

/** Level 2 plays for points as if each reroll were its last. Level 3 sees the whole turn, and plays for the win. */
export function strongMove(
  coach: Coach,
  state: DiceState,
  level: BotLevel,
  rowFor: RowFor,
): DiceMove | undefined {
  const { turn } = state;
  if (turn.phase !== 'rolling') return undefined;
  const roll = place(turn.faces, coach.dice);
  if (isRefusal(roll)) return undefined;
  const keep = diceIn(
    styleOf(state, level) === 3
      ? bestKeep(
          coach,
          roll.sides,
          (ROLLS - turn.rolls) as RollsLeft,
          winningGoal(state, turn.seat, coach.points, rowFor),
        )
      : bestKeep(coach, roll.sides, 1, coach.points),
  );
  return keep.length === DICE ? { type: 'stop' } : { type: 'roll', keep };
}
