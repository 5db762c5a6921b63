// What the HTTP routes of docs/protocol.md take and give.
import type { Settings } from '../table/action.ts';
import type { BotLevel, Millis, Seat } from '../table/game.ts';

export interface NewTable {
  readonly game: string;
  readonly options?: unknown;
  readonly settings?: Partial<Settings>;
}

export interface Invitation {
  readonly code: string;
  readonly link: string;
}

export interface TableSummary {
  readonly game: string;
  readonly code: string;
  readonly phase: 'lobby' | 'playing' | 'over';
  /** Names, seat by seat. */
  readonly players: readonly string[];
  /** Null for a person. */
  readonly levels: readonly (BotLevel | null)[];
  readonly scores: readonly number[];
  readonly winners: readonly Seat[];
  /** The seats that the game is waiting for. Empty during a race. */
  readonly turn: readonly Seat[];
  /** The seats whose players have left for good. Absent means none. */
  readonly resigned?: readonly Seat[];
  /** The number of players at which the table is full. */
  readonly capacity: number;
  readonly updatedAt: Millis;
}

export interface MyTable extends TableSummary {
  /** The seats that this token's player holds. */
  readonly mine: readonly Seat[];
}

export interface ServerInfo {
  readonly protocol: number;
  /** The base URL for phones on the same network. Null unless the request came over loopback. */
  readonly lan: string | null;
}
