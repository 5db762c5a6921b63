import type { Millis, Seat } from '../../table/game.ts';
import type { Puzzle } from './card.ts';
import type { UbongoOptions } from './options.ts';
import type { Colour } from './pieces.ts';
import type { Racer, Sand, Solved } from './race.ts';

/** A card by its back: its pile, and where it first lay in it. */
export interface CardId {
  readonly colour: Colour;
  readonly position: number;
}

/** `drawn` and `racers` go seat by seat. */
export type Round =
  | {
      readonly phase: 'drawing';
      readonly next: Seat;
      readonly since: Millis;
      readonly drawn: readonly (CardId | null)[];
    }
  | { readonly phase: 'ready'; readonly revealAt: Millis; readonly drawn: readonly CardId[] }
  | { readonly phase: 'racing'; readonly since: Millis; readonly racers: readonly (Racer & CardId)[] }
  | { readonly phase: 'over' };

/** What became of one seat's card. */
export interface Award {
  readonly colour: Colour;
  readonly puzzle: Puzzle;
  /** How long the seat took, and its solution, if it finished in time. */
  readonly solved: Solved | null;
  readonly to: Seat | 'discard' | 'pile';
}

export interface Result {
  readonly first: Seat | null;
  readonly awards: readonly Award[];
}

export interface UbongoState {
  readonly options: UbongoOptions;
  readonly maxLag: Millis;
  /** The rounds played so far. */
  readonly played: number;
  readonly round: Round;
  /** Null between races. Solo, it runs on from card to card. */
  readonly sand: Sand | null;
  /** The positions of each pile's cards, top first. A colour that is not in play has none. */
  readonly piles: Readonly<Record<Colour, readonly number[]>>;
  /** Each seat's cards. */
  readonly won: readonly (readonly Colour[])[];
  readonly discarded: number;
  /** The round before, until the next cards are turned over. */
  readonly last: Result | null;
}
