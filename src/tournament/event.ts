import type { Stamp } from '../table/event.ts';
import type { Mark } from '../table/round-rules.ts';
import type { TournamentAction } from './action.ts';
import type { Programme } from './programme.ts';

/** The players' keys, seat by seat. */
export interface Seating {
  readonly code: string;
  readonly seats: readonly number[];
}

/** What a round's tables came to. */
export interface RoundResult {
  /** Table by table, seat by seat. Null for a player who gave up, or never came. */
  readonly marks: readonly (readonly (Mark | null)[])[];
  /** The keys of those who were not at their table when it ended. */
  readonly missing: readonly number[];
  /** Where the room was most divided, in a duplicate round. Its shape is the game's. */
  readonly highlight?: unknown;
}

export type TournamentEventBody =
  | Exclude<TournamentAction, { type: 'start-round' | 'readmit' }>
  | ({ readonly type: 'open' } & Programme)
  // The player's name may have been taken meanwhile.
  | { readonly type: 'readmit'; readonly key: number; readonly name: string }
  | { readonly type: 'start-round'; readonly round: number; readonly tables: readonly Seating[] }
  | ({ readonly type: 'score-round'; readonly round: number } & RoundResult);

/** One line of a tournament's log. It holds outcomes, such as the seating, and never changes. */
export type TournamentEvent = Stamp & TournamentEventBody;
