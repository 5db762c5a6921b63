import type { Rated } from '../../table/game.ts';
import { withMatchedBots } from '../../table/rating.ts';
import { PIECES_PER_SIDE, SIDES, type Side } from './card.ts';
import { middleDifficulty } from './deck.ts';
import { typicalSeconds } from './difficulty.ts';
import type { UbongoOptions } from './options.ts';
import { BOT_RATINGS, paceAt } from './rating.ts';

function secondsOn(side: Side, rating: number): number {
  const card = { pieces: Array<number>(PIECES_PER_SIDE[side]), difficulty: middleDifficulty(side) };
  return paceAt(rating) * typicalSeconds(card);
}

/**
 * The slowest player gets the table's side, and each other the side that should take them most nearly as long.
 * Whoever has no rating gets the table's side.
 */
function evenSides({ side, botRating }: UbongoOptions, seats: readonly Rated[]): Side[] {
  const ratings = seats.map(({ level, rating }) =>
    level === null ? rating : (botRating ?? BOT_RATINGS[level]),
  );
  const longest = secondsOn(side, Math.min(...ratings.filter((rating) => rating !== undefined)));
  return ratings.map((rating) => {
    if (rating === undefined) return side;
    const gap = (one: Side): number => Math.abs(Math.log(secondsOn(one, rating) / longest));
    return SIDES.reduce((nearest, one) => (gap(one) < gap(nearest) ? one : nearest));
  });
}

export function fitOptions(given: UbongoOptions, seats: readonly Rated[]): UbongoOptions {
  const options = withMatchedBots(given, seats);
  if (!options.autoHandicap) return options;
  const sides = evenSides(options, seats);
  return { ...options, handicap: sides.every((side) => side === options.side) ? [] : sides };
}
