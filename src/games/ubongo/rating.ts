// The scale of levels at Ubongo: a player's pace, which is their median time as a multiple of a card's typical time.
import type { BotLevel } from '../../table/game.ts';

const TYPICAL = 50;
const PER_DOUBLING = 20;

export const paceAt = (rating: number): number => 2 ** ((TYPICAL - rating) / PER_DOUBLING);

export const ratingAtPace = (pace: number): number => TYPICAL - PER_DOUBLING * Math.log2(pace);

export const BOT_PACES: Readonly<Record<BotLevel, number>> = { 1: 1.65, 2: 1.1, 3: 0.7 };

const ratingOf = (level: BotLevel): number => Math.round(ratingAtPace(BOT_PACES[level]));

export const BOT_RATINGS: Readonly<Record<BotLevel, number>> = {
  1: ratingOf(1),
  2: ratingOf(2),
  3: ratingOf(3),
};
