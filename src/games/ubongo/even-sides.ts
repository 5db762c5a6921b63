// Handicaps from the players' ratings, in either box.
import type { Rated } from '../../table/game.ts';
import { withMatchedBots } from '../../table/rating.ts';
import type { RaceOptions } from './options.ts';
import { BOT_RATINGS, paceAt } from './rating.ts';

/**
 * The slowest player gets the table's side, and each other the side that should take them most nearly as long.
 * Whoever has no rating gets the table's side. `typical` gives a side's typical time.
 */
export function withEvenSides<Side extends string, Options extends RaceOptions<Side>>(
  given: Options,
  seats: readonly Rated[],
  all: readonly Side[],
  typical: (side: Side) => number,
): Options {
  const options = withMatchedBots(given, seats);
  if (!options.autoHandicap) return options;
  const { side, botRating } = options;
  const ratings = seats.map(({ level, rating }) =>
    level === null ? rating : (botRating ?? BOT_RATINGS[level]),
  );
  const longest = paceAt(Math.min(...ratings.filter((rating) => rating !== undefined))) * typical(side);
  const sides = ratings.map((rating) => {
    if (rating === undefined) return side;
    const gap = (one: Side): number => Math.abs(Math.log((paceAt(rating) * typical(one)) / longest));
    return all.reduce((nearest, one) => (gap(one) < gap(nearest) ? one : nearest));
  });
  return { ...options, handicap: sides.every((one) => one === side) ? [] : sides };
}
