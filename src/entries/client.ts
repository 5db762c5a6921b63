// `tablee/client`: open, join and play online tables, from Node or a bundled page. See docs/protocol.md.
import type { Address } from '../client/reconnecting-socket.ts';
import { connect as connectSocket } from '../client/socket.ts';
import {
  connectTournament as followTournament,
  type TournamentConnection as AnyTournamentConnection,
} from '../client/tournament.ts';
import type { GameId, Games, TournamentGames } from '../games/list.ts';
import type { Action as AnyAction, Receipt } from '../table/action.ts';
import type { Connection as AnyConnection, News as AnyNews } from '../table/connection.ts';
import type { TableView } from '../table/view.ts';

export { parseLink, parseTournamentLink } from '../protocol/code.ts';
export { createTable, fetchRecord, listTables, myTables, playNow } from '../client/http.ts';
export { createTournament, fetchTournament, myTournaments } from '../client/http.ts';
export { unlock } from '../client/unlock.ts';
export type { NewTournament, TournamentSummary } from '../protocol/tournament.ts';
export type { TournamentAction } from '../tournament/action.ts';
export type { TournamentView } from '../tournament/view.ts';
export type { Invitation, MyTable, NewTable, TableSummary } from '../protocol/routes.ts';
export { newToken } from '../protocol/player.ts';
export type { Reaction, Status } from '../table/connection.ts';
export type { GameRecord } from '../table/record.ts';
export { isRefusal, type Refusal } from '../table/refusal.ts';
export type { Address, Receipt };

/** A table as everyone sees it. Testing `game` narrows `play` to that game's view. */
export type View = { [Id in GameId]: TableView<Games[Id]> & { readonly game: Id } }[GameId];

export type Move = Games[GameId]['move'];

export type Action =
  | Exclude<AnyAction, { type: 'move' }>
  | { readonly type: 'move'; readonly seat: number; readonly move: Move };

export type News = Exclude<AnyNews, { type: 'view' }> | { readonly type: 'view'; readonly view: View };

/** One player's connection to one table. */
export interface Connection extends Omit<AnyConnection, 'view' | 'subscribe' | 'send' | 'can' | 'hurry'> {
  /** Null until the table first answers. */
  readonly view: View | null;
  /** Returns a function that unsubscribes. */
  subscribe(listener: (news: News) => void): () => void;
  /** Acts on the present view, exactly once. It never rejects, and on success `view` already shows the result. */
  send(action: Action): Promise<Receipt>;
}

/** Joins a table as a spectator, until a `sit` action takes a seat. It reconnects by itself until it is closed. */
export function connect(address: Address): Connection {
  return connectSocket(address) as Connection;
}

/** A table of a tournament, which may also play `ubongo-duplicate` or `ubongo-big-duplicate`. */
export type TournamentTableView = {
  [Id in keyof TournamentGames]: TableView<TournamentGames[Id]> & { readonly game: Id };
}[keyof TournamentGames];

export interface TournamentTable extends Omit<AnyConnection, 'view' | 'can' | 'hurry'> {
  readonly view: TournamentTableView | null;
}

export type TournamentConnection = AnyTournamentConnection<TournamentTable>;

/** Follows a tournament as a spectator, until a `join` action. It reconnects by itself until it is closed. */
export function connectTournament(address: Address): TournamentConnection {
  return followTournament(address) as TournamentConnection;
}
