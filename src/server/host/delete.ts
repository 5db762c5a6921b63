// Deletes for the host, who needs nobody's token. A server that is running finds out from the database.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import type { PlayerId } from '../../table/action.ts';
import type { Millis } from '../../table/game.ts';
import { dropMembers, lockCircles, membersOf } from '../store/circles/membership.ts';
import { eachOf } from '../store/each-of.ts';
import { withPlayers } from '../store/players/identity.ts';
import { settleLoosePage } from '../store/players/loose-facts.ts';
import { erasePlayer } from '../store/players/removal.ts';
import type { Database, Schema } from '../store/schema.ts';
import { nightEvents, playerWith, type Entry } from './entries.ts';

/** Between two pages of a player's facts, so that the server's moves get their turn at SQLite. */
const PAUSE: Millis = 50;

/** A later event is stored only beside its table's row, so no server can bring one back. */
async function dropTables(database: Database, db: Kysely<Schema>, codes: readonly string[]): Promise<void> {
  for (const table of ['tables', 'events', 'seats', 'invitations', 'notifications'] as const)
    await db.deleteFrom(table).where('code', 'in', eachOf(database, codes)).execute();
}

async function dropNight(database: Database, db: Kysely<Schema>, code: string): Promise<void> {
  // First, so that no round starts after the log is read.
  await db.deleteFrom('tournaments').where('code', '=', code).execute();
  const rounds = (await nightEvents(db, code)).filter((event) => event.type === 'start-round');
  const codes = rounds.flatMap(({ tables }) => tables.map((table) => table.code));
  await dropTables(database, db, codes);
  await db.deleteFrom('tournament_events').where('code', '=', code).execute();
  await db.deleteFrom('tournament_people').where('code', '=', code).execute();
}

async function dropCircle(database: Database, db: Kysely<Schema>, id: string): Promise<void> {
  await lockCircles(database, db);
  const everyone = (await membersOf(db, id)).map(({ player }) => player);
  if (everyone.length > 0) await dropMembers(db, id, everyone);
}

async function deletePlayer(database: Database, id: PlayerId): Promise<void> {
  await withPlayers(
    database,
    (db) => playerWith(db, id).then((found) => ({ ...found, players: [found.player] })),
    (db, found) => erasePlayer(database, db, found),
  );
  while (await settleLoosePage(database, null)) await sleep(PAUSE);
}

export function deleteEntry(database: Database, { kind, id }: Entry): Promise<void> {
  if (kind === 'player') return deletePlayer(database, id);
  return database.db.transaction().execute((db) => {
    if (kind === 'table') return dropTables(database, db, [id]);
    return (kind === 'night' ? dropNight : dropCircle)(database, db, id);
  });
}
