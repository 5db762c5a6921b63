// A rating is a player's level as one number, on a scale that people and bots share. docs/level.md explains it.
import { between } from '../validation/schemas.ts';
import { BOT_LEVELS, type BotLevel, type Game, type Rated } from './game.ts';

export const MAX_RATING = 100;
export const ratingSchema = between(0, MAX_RATING);

/** The mean rating of the people who have one. */
export function peoplesRating(seats: readonly Rated[]): number | undefined {
  const known = seats.flatMap(({ level, rating }) => (level === null ? (rating ?? []) : []));
  return known.length > 0 ? Math.round(known.reduce((a, b) => a + b) / known.length) : undefined;
}

/** The bot that is nearest to this rating. Without one, it is the middle bot. */
export function nearestBot({ botRatings }: Game, rating: number | undefined): BotLevel {
  if (!botRatings || rating === undefined) return 2;
  const gap = (level: BotLevel): number => Math.abs(botRatings[level] - rating);
  return BOT_LEVELS.reduce((nearest, level) => (gap(level) < gap(nearest) ? level : nearest));
}

export const hasMatchedBots = (options: unknown): boolean =>
  (options as { botRating?: number }).botRating !== undefined;

/** Options that may ask for bots of one rating, with that rating brought to the people's. */
export function withMatchedBots<Options extends { readonly botRating?: number }>(
  options: Options,
  seats: readonly Rated[],
): Options {
  const botRating = peoplesRating(seats);
  return options.botRating === undefined || botRating === undefined ? options : { ...options, botRating };
}
