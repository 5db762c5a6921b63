// The HTTP routes. Nothing here rejects, and nothing loads Socket.IO.
import type { GameRecord } from '../table/record.ts';
import type { HttpRefusal } from '../protocol/refusals.ts';
import type { Invitation, MyTable, NewTable, ServerInfo, TableSummary } from '../protocol/routes.ts';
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
