import type { GenericSchema } from 'valibot';
import type { Game, GameTypes, Millis, Seat } from './game.ts';

/** At `tables`, small groups play ordinary games. In `duplicate`, each plays alone, on the same dice or cards. */
export const FORMATS = ['tables', 'duplicate'] as const;
export type Format = (typeof FORMATS)[number];

/** The help that an organiser gives a player: none, some or much. Each game says what that is. */
export const HANDICAPS = [0, 1, 2] as const;
export type Handicap = (typeof HANDICAPS)[number];

/** What players are compared by: the higher score, then the higher tie-break, then the shorter time. */
export interface Mark {
  readonly score: number;
  readonly tieBreak?: number;
  readonly time?: Millis;
}

/** What one seat scored in each of its game's rounds. Null for one that a stand-in finished, which counts for nothing. */
export type Earned = readonly (number | null)[];

/** How a game is played as one round of a tournament. */
export interface RoundRules<T extends GameTypes = GameTypes, Options = unknown, Highlight = unknown> {
  /** What each table plays. */
  readonly game: Game<T>;
  /** Gives each of the round's options its default. */
  readonly optionsSchema: GenericSchema<unknown, Options>;
  /** `handicaps` goes seat by seat. The first seat starts. */
  tableOptions(options: Options, handicaps: readonly Handicap[]): unknown;
  /** A round is a player's own if they made the last of their seat's moves that earns it. Without this, every move does. */
  earns?(move: T['move']): boolean;
  /** The game may have been stopped before its end. */
  mark(options: Options, state: T['state'], earned: Earned, handicap: Handicap, seat: Seat): Mark;
  /** For `duplicate`: where the room was most divided, from each table's states in order. Null if it never was. */
  highlight?(tables: readonly (readonly T['state'][])[]): Highlight | null;
}
