// The scale of levels at dice: what a player's choices cost in a turn, against perfect play.
import type { BotLevel } from '../../table/game.ts';
import { MAX_RATING } from '../../table/rating.ts';

/** Added to a cost before its logarithm is taken, so that perfect play has a place on the scale. */
const OFFSET = 0.25;
const PER_DOUBLING = 20;

/** Points a turn. */
export const costAt = (rating: number): number => OFFSET * (2 ** ((MAX_RATING - rating) / PER_DOUBLING) - 1);

export const ratingAtCost = (cost: number): number =>
  MAX_RATING - PER_DOUBLING * Math.log2(1 + cost / OFFSET);

/** Each bot's cost in a turn, as `npm run bench -- level` measures it. The third gives points up only for the win. */
export const BOT_COSTS: Readonly<Record<BotLevel, number>> = { 1: 1.17, 2: 0.036, 3: 0 };

export const BOT_RATINGS: Readonly<Record<BotLevel, number>> = {
  1: Math.round(ratingAtCost(BOT_COSTS[1])),
  2: Math.round(ratingAtCost(BOT_COSTS[2])),
  3: MAX_RATING,
};
