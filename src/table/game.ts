import type { GenericSchema } from 'valibot';
import type { Random } from './random.ts';
import type { Refusal } from './refusal.ts';

/** A place at the table, counted clockwise from 0. */
export type Seat = number;
export type Millis = number;

export const BOT_LEVELS = [1, 2, 3] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** Who has a seat: a bot of some level, or a person, who may have given their rating. */
export interface Rated {
  readonly level: BotLevel | null;
  readonly rating?: number;
}

/** A table's randomness. The same label gives the same stream, so no order of events can influence a draw. */
export type Chance = (label: string) => Random;

/** What happens to a game: a seat moves, or its deadline comes. `at` is on the game's clock, which can stop. */
export type Happening<Move> =
  | {
      readonly type: 'move';
      readonly at: Millis;
      readonly seat: Seat;
      readonly move: Move;
      readonly lag: Millis;
    }
  | { readonly type: 'time'; readonly at: Millis };

export interface Start {
  readonly seats: number;
  readonly at: Millis;
  /** The most lag that any move is credited with. */
  readonly maxLag: Millis;
}

export interface Standing {
  readonly over: boolean;
  readonly scores: readonly number[];
  /** In a game that settles equal scores: of two such seats, the one with the higher number here ranks first. */
  readonly tieBreaks?: readonly number[];
  /** Empty until the game is over. */
  readonly winners: readonly Seat[];
}

export interface GameTypes {
  options: unknown;
  state: unknown;
  move: unknown;
  outcome: unknown;
  view: unknown;
}

/** The rules of a game, as pure functions over plain data. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly maxSeats: number;
  /** Players move at once, so a move is not stale for having crossed another. */
  readonly simultaneous: boolean;
  /** `draw`, or the part of it that `isFair` checks, never changes between versions, so a record can be held to its secret. */
  readonly verifiable: boolean;
  /** Gives every option its default. */
  readonly optionsSchema: GenericSchema<unknown, T['options']>;
  /** The options that are lists with an entry, or null, for each seat. An entry follows its player from seat to seat. */
  readonly seatOptions?: readonly string[];
  readonly moveSchema: GenericSchema<unknown, T['move']>;
  readonly outcomeSchema: GenericSchema<unknown, T['outcome']>;
  /** Each bot's place on the players' scale, in a game that has one. Such a game takes the option `botRating`. */
  readonly botRatings?: Readonly<Record<BotLevel, number>>;

  /** The options to start with, where some are left to be set from the players' ratings. */
  fitOptions?(options: T['options'], seats: readonly Rated[]): T['options'];
  setUp(options: T['options'], start: Start): T['state'];
  /** What chance adds to a happening, if anything: faces rolled, cards revealed. */
  draw(state: T['state'], happening: Happening<T['move']>, chance: Chance): T['outcome'] | undefined;
  /** Checks a logged outcome, in a game where only a part of it is verifiable. Without it, all must be as `draw` gives it. */
  isFair?(
    state: T['state'],
    happening: Happening<T['move']>,
    outcome: T['outcome'] | undefined,
    chance: Chance,
  ): boolean;
  apply(state: T['state'], happening: Happening<T['move']>, outcome?: T['outcome']): T['state'] | Refusal;
  /** The most lag that a move at this time can believably be credited with. Without it, a game credits none. */
  maxCredit?(state: T['state'], at: Millis): Millis;
  /** What everyone, seated or not, may know. */
  view(state: T['state']): T['view'];
  /** Whether the latest moves hold something that the view still hides. */
  isSealed(state: T['state']): boolean;
  deadline(state: T['state']): Millis | null;
  /** The seats that hold the game up, where no deadline will move it on. */
  waiting(state: T['state']): { readonly seats: readonly Seat[]; readonly since: Millis } | null;
  standing(state: T['state']): Standing;
  /** The round under way, counted from 0, in a game that has rounds. */
  round?(state: T['state']): number;
  /** About how much of the game has been played, from 0 to 1, in a game that a tournament can play. */
  progress?(state: T['state']): number;

  /** When a bot in this seat would move next, if it has anything to do. */
  botTime(view: T['view'], seat: Seat, level: BotLevel, chance: Chance): Millis | null;
  /** A legal move, found quickly. Asked only where `botTime` gives a time. */
  botMove(view: T['view'], seat: Seat, level: BotLevel, chance: Chance): T['move'];
  /** What a stand-in does at once instead, where a bot's own play would be unfair to the others. */
  standInMove?(view: T['view'], seat: Seat): T['move'] | undefined;
}

/** What a seat is ranked by. */
export interface Merit {
  readonly score: number;
  readonly tieBreak?: number;
}

/** Above 0 where the first ranks ahead of the second, and 0 where they tie. */
export const leadOver = (own: Merit, other: Merit): number =>
  own.score - other.score || (own.tieBreak ?? 0) - (other.tieBreak ?? 0);

export const meritAt = (
  { scores, tieBreaks }: Pick<Standing, 'scores' | 'tieBreaks'>,
  seat: Seat,
): Merit => ({
  score: scores[seat]!,
  ...(tieBreaks && { tieBreak: tieBreaks[seat]! }),
});

/** Of these seats, those that none of the others ranks ahead of. */
export const bestOf = (standing: Pick<Standing, 'scores' | 'tieBreaks'>, seats: readonly Seat[]): Seat[] =>
  seats.filter((seat) =>
    seats.every((other) => leadOver(meritAt(standing, seat), meritAt(standing, other)) >= 0),
  );

/** Ties that remain share the win. */
export function standingOf(
  scores: readonly number[],
  over: boolean,
  tieBreaks?: readonly number[],
): Standing {
  const winners = over ? bestOf({ scores, tieBreaks }, [...scores.keys()]) : [];
  return tieBreaks ? { over, scores, tieBreaks, winners } : { over, scores, winners };
}
