import type { Game, Rated } from '../../../table/game.ts';
import { nearestBot, peoplesRating } from '../../../table/rating.ts';
import { ratingOf } from '../../player/level.ts';
import { seatsOf, type LastSetup } from '../local/last-setup.ts';
import type { LocalSeat } from '../local/log.ts';

/** The game that Play would start. */
export interface Plan {
  readonly seats: readonly (LocalSeat & Rated)[];
  readonly options: unknown;
  /** The people's, where any has one. */
  readonly rating: number | undefined;
  /** The bots play at that rating. */
  readonly isMatched: boolean;
}

export function planOf(game: Game, setup: LastSetup): Plan {
  const seats = seatsOf(setup).map((seat) => ({ ...seat, rating: ratingOf(game.id, seat.person) }));
  const rating = peoplesRating(seats);
  const hasBots = seats.some(({ level }) => level !== null);
  const isMatched = hasBots && rating !== undefined && (setup.matchesBots ?? setup.level === 1);
  if (!isMatched) return { seats, options: setup.options, rating, isMatched };
  return {
    seats: seats.map((seat) => ({ ...seat, level: seat.level && nearestBot(game, rating) })),
    options: { ...(setup.options as object), botRating: rating },
    rating,
    isMatched,
  };
}
