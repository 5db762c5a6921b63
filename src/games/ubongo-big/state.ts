import type { Millis, Seat } from '../../table/game.ts';
import type { Puzzle } from '../ubongo/card.ts';
import type { PublicRacer, Racer, Sand, Solved } from '../ubongo/race.ts';
import type { Bag } from './bag.ts';
import type { Face } from './boards.ts';
import type { Gem } from './gems.ts';
import type { BigOptions } from './options.ts';
import type { Rows } from './rows.ts';

/** In order. Only the rows have the first two, and a game alone has neither `taking` nor `scored`. */
export type BigRound<R = Racer> =
  /** The gems are about to be laid out. */
  | { readonly phase: 'laying'; readonly since: Millis }
  /** Everyone chooses a row for their pawn. */
  | { readonly phase: 'placing'; readonly since: Millis }
  | { readonly phase: 'ready'; readonly revealAt: Millis }
  | {
      readonly phase: 'racing';
      readonly since: Millis;
      readonly face: Face;
      /** Seat by seat. */
      readonly racers: readonly R[];
      /** Nobody finished in the first run of the sand, and it has been turned once more. */
      readonly isSecondRun: boolean;
    }
  /** A finisher takes gems. `place` is 0 for the first. */
  | {
      readonly phase: 'taking';
      readonly seat: Seat;
      readonly place: number;
      readonly since: Millis;
      readonly until: Millis;
    }
  /** A moment to see the gems, and the solutions. */
  | { readonly phase: 'scored'; readonly until: Millis }
  | { readonly phase: 'over' };

export interface RaceResult {
  readonly face: Face;
  /** Seat by seat. `solved` is null for a seat that did not finish in time. */
  readonly boards: readonly { readonly puzzle: Puzzle; readonly solved: Solved | null }[];
  /** The finishers, the first first. */
  readonly order: readonly Seat[];
}

export interface BigState {
  readonly options: BigOptions;
  readonly maxLag: Millis;
  /** The rounds that are over, gems and all. */
  readonly played: number;
  readonly round: BigRound;
  /** Null between races. Alone, it runs on from board to board. */
  readonly sand: Sand | null;
  /** The gems that nobody has yet. Null for a game alone. */
  readonly supply: Rows | Bag | null;
  /** For each seat, the gems that it took in each round that it has raced. */
  readonly won: readonly (readonly (readonly Gem[])[])[];
  /** The boards that each seat has solved. */
  readonly solved: readonly number[];
  /** For a seat that let a whole race go by without a move, and has made none since: when that race ended. */
  readonly idleSince: readonly (Millis | null)[];
  /** The latest race, until the next begins. */
  readonly last: RaceResult | null;
}

/** The state without a solution until the race ends. */
export interface BigView extends Omit<BigState, 'round' | 'maxLag' | 'idleSince'> {
  readonly round: BigRound<PublicRacer>;
}

export type Phase<Name extends BigRound['phase']> = Extract<BigRound, { phase: Name }>;
