import type { Scoring } from '../score.ts';
import type { Coach } from './coach.ts';
import { goalsBefore, solve, type DuelRow } from './duel.ts';
import { STEADY_TABLE } from './steady-table.ts';
import { nameOf, storedRows } from './stored-duels.ts';

/** Small enough to leave nearly every best keep as it is, and large enough to stand out from rounding. */
const NUDGE = 1 / 64;

/** The chance of each outcome when playing for points: the slope of the turn's value as that outcome gains worth. */
export function steadyChances(coach: Coach): number[] {
  const value = coach.turnValue(coach.points);
  const slopes = coach.points.map((points, outcome) => {
    return Math.max(0, coach.turnValue(coach.points.with(outcome, points + NUDGE)) - value);
  });
  const sum = slopes.reduce((a, b) => a + b);
  return slopes.map((slope) => slope / sum);
}

/**
 * Winning chances in a duel, soon enough for a bot. They are exact where they are stored, and always for the last
 * turn. Turns before those are estimated as if they were played for points.
 */
export class DuelEstimator {
  readonly #rows: DuelRow[];
  #steady: readonly number[] | undefined;

  constructor(coach: Coach, scoring: Scoring) {
    const stored = storedRows(coach.dice, scoring);
    this.#rows = stored.length > 0 ? stored : solve(coach, 1, false);
    // Deriving them takes a second, for which a server's other tables would wait.
    if (stored.length > 0) this.#steady = STEADY_TABLE[nameOf(scoring)];
  }

  /** `coach` holds the same dice and rules as it did at first. */
  row(coach: Coach, turnsLeft: number): DuelRow {
    while (this.#rows.length <= turnsLeft) {
      const chances = (this.#steady ??= steadyChances(coach));
      const { from, goals } = goalsBefore(this.#rows.at(-1)!, coach.points);
      const shares = goals.map((goal) => goal.reduce((sum, worth, i) => sum + worth * chances[i]!, 0));
      this.#rows.push({ from, shares });
    }
    return this.#rows[turnsLeft]!;
  }
}
