// What the HTTP routes of docs/protocol.md take and give.
import type { PlayerId, Settings } from '../table/action.ts';
import type { BotLevel, Millis, Seat } from '../table/game.ts';
import type { Look } from '../table/look.ts';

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
  /** Null for whoever chose none. Absent if nobody did. */
  readonly looks?: readonly (Look | null)[];
  readonly scores: readonly number[];
  readonly winners: readonly Seat[];
  /** The seats that the game is waiting for. Empty during a race. */
  readonly turn: readonly Seat[];
  /** The seats whose players have left for good. Absent means none. */
  readonly resigned?: readonly Seat[];
  /** The seats of a rematch whose players have yet to sit. Absent means none. */
  readonly expected?: readonly Seat[];
  /** In a lobby, the mean level of the people who gave theirs. */
  readonly rating?: number;
  /** The table has no clock, so the game may last for days. */
  readonly slow?: true;
  /** The code of the tournament that has seated the players. */
  readonly tournament?: string;
  /** That tournament has ended the game where it stood. */
  readonly stopped?: true;
  /** The number of players at which the table is full. */
  readonly capacity: number;
  readonly updatedAt: Millis;
}

export interface MyTable extends TableSummary {
  /** The seats that this token's player holds. */
  readonly mine: readonly Seat[];
  /** A slow game has ended within the week, and the player has not looked at it since. */
  readonly unseen?: true;
}

export interface CircleName {
  readonly id: string;
  readonly name: string;
}

export interface ReceivedInvitation extends Pick<TableSummary, 'game' | 'code' | 'slow'> {
  /** The sender's name in the last game together, or at this table where it comes through a circle. */
  readonly from: string;
  readonly circle?: CircleName;
  readonly invitedAt: Millis;
}

/** What a socket that watches a player is sent. */
export interface MyLists {
  readonly tables: readonly MyTable[];
  readonly invitations: readonly ReceivedInvitation[];
}

/** A past opponent, who may be invited to a lobby. */
export interface Invitee {
  readonly player: PlayerId;
  readonly name: string;
  readonly look?: Look;
  readonly invited: boolean;
}

/** Whom to invite: a past opponent, a whole circle, or one of its members. */
export type Guests =
  | { readonly player: PlayerId; readonly circle?: undefined }
  | { readonly circle: string; readonly player?: PlayerId };

export interface ServerInfo {
  readonly protocol: number;
  /** The base URL for phones on the same network. Null unless the request came over loopback. */
  readonly lan: string | null;
  /** The site has a passphrase, and the request has no pass for it. */
  readonly isLocked?: true;
}
