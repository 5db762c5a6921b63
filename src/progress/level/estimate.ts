// A level is a belief about a player's rating, which each game's evidence sharpens and each new game loosens a little.
import type { Millis } from '../../table/game.ts';
import { MAX_RATING } from '../../table/rating.ts';

/** What one game says of a player. */
export interface Evidence {
  /** The game's id. */
  readonly id: string;
  readonly at: Millis;
  /** The logarithm of how likely this play is at a rating, up to a constant. */
  logLikelihood(rating: number): number;
}

/** A player's level after one game. */
export interface Level {
  readonly id: string;
  readonly at: Millis;
  /** The likeliest rating. */
  readonly rating: number;
  /** By the model, the true rating is between these nine times in ten. */
  readonly low: number;
  readonly high: number;
}

const RATINGS = Array.from({ length: MAX_RATING + 1 }, (_, rating) => rating);
const bell = (gap: number, spread: number): number => Math.exp(-0.5 * (gap / spread) ** 2);
const sumOf = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

function normalised(weights: readonly number[]): number[] {
  const total = sumOf(weights);
  return weights.map((weight) => weight / total);
}

const PRIOR = normalised(RATINGS.map((rating) => bell(rating - 50, 25)));
/** The spread of the change in a player's rating from one game to the next. */
const DRIFT = 1.5;
const REACH = 5;
const STEPS = normalised(Array.from({ length: 2 * REACH + 1 }, (_, i) => bell(i - REACH, DRIFT)));
/** The chance that a player has become quite another, as one does who has just understood the game. */
const LEAP = 0.002;
const TAIL = 0.05;
/** Games before these have no weight left, and leaving them out bounds the work. */
const REMEMBERED = 200;

/** A step past either end of the scale comes back. */
const reflected = (rating: number): number =>
  rating < 0 ? -1 - rating : rating > MAX_RATING ? 2 * MAX_RATING + 1 - rating : rating;

function loosened(belief: readonly number[]): number[] {
  return RATINGS.map((rating) => {
    const near = STEPS.reduce((sum, step, i) => sum + step * belief[reflected(rating + i - REACH)]!, 0);
    return (1 - LEAP) * near + LEAP * PRIOR[rating]!;
  });
}

function sharpened(belief: readonly number[], evidence: Evidence): number[] {
  const logs = RATINGS.map((rating) => evidence.logLikelihood(rating));
  const most = Math.max(...logs);
  return normalised(belief.map((chance, rating) => chance * Math.exp(logs[rating]! - most)));
}

function quantile(belief: readonly number[], share: number): number {
  let below = 0;
  return belief.findIndex((chance) => (below += chance) >= share);
}

/** The level after each game, oldest first. The games may be given in any order. */
export function levelsFrom(games: readonly Evidence[]): Level[] {
  let belief = PRIOR;
  return games
    .toSorted((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1))
    .slice(-REMEMBERED)
    .map((game) => {
      belief = sharpened(loosened(belief), game);
      const rating = belief.indexOf(Math.max(...belief));
      const low = Math.min(rating, quantile(belief, TAIL));
      const high = Math.max(rating, quantile(belief, 1 - TAIL));
      return { id: game.id, at: game.at, rating, low, high };
    });
}

/** Whether the level is still so unsure that it spans a doubling of the scale. */
export const isSettling = ({ low, high }: Level): boolean => high - low > 20;
