// The HTTP routes. Nothing here rejects, and nothing loads Socket.IO.
import type { GameRecord } from '../table/record.ts';
import type { HttpRefusal } from '../protocol/refusals.ts';
import type { Invitation, MyTable, NewTable, ServerInfo, TableSummary } from '../protocol/routes.ts';
import type { NewTournament, TournamentSummary } from '../protocol/tournament.ts';
import type { TournamentView } from '../tournament/view.ts';
import { request } from './request.ts';

/** Opens an empty table. The first player to sit is its host. */
export function createTable(server: string, table: NewTable): Promise<Invitation | HttpRefusal> {
  return request(server, 'tables', { body: table });
}

/** Holds a seat for a few seconds at a waiting table, or at a new one that bots will fill. `rating` prefers a near level. */
export function playNow(server: string, game: string, rating?: number): Promise<Invitation | HttpRefusal> {
  return request(server, 'play-now', { body: { game, rating } });
}

/** The public tables that are waiting for players. */
export function listTables(server: string): Promise<readonly TableSummary[] | HttpRefusal> {
  return request(server, 'tables');
}

/** The tables where this token's player has a seat: unfinished ones first, then the latest first. */
export function myTables(server: string, token: string): Promise<readonly MyTable[] | HttpRefusal> {
  return request(server, 'my-tables', { token });
}

/** The game so far, as a spectator may see it. */
export function fetchRecord(server: string, code: string): Promise<GameRecord | HttpRefusal> {
  return request(server, `tables/${encodeURIComponent(code)}/record`);
}

export function serverInfo(server: string): Promise<ServerInfo | HttpRefusal> {
  return request(server, 'info');
}

/** The token's player is its organiser, on all of their devices. */
export function createTournament(
  server: string,
  token: string,
  tournament: NewTournament,
): Promise<Invitation | HttpRefusal> {
  return request(server, 'tournaments', { token, body: tournament });
}

export function fetchTournament(server: string, code: string): Promise<TournamentView | HttpRefusal> {
  return request(server, `tournaments/${encodeURIComponent(code)}`);
}

/** Those that this token's player organises or plays in: unfinished ones first, then the latest first. */
export function myTournaments(
  server: string,
  token: string,
): Promise<readonly TournamentSummary[] | HttpRefusal> {
  return request(server, 'my-tournaments', { token });
}
