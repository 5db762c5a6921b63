// Which player a device belongs to, and how to change a player while that holds.
import { randomBytes } from 'node:crypto';
import { sql, type Kysely } from 'kysely';
import type { PlayerId } from '../../../table/action.ts';
import type { Millis } from '../../../table/game.ts';
import { refuse, type Refusal } from '../../../table/refusal.ts';
import type { Database, Schema } from '../schema.ts';
import type { PlayerRow } from './schema.ts';

/** Leaves the low keys to the store's other locks. */
const FIRST_LOCK = 1000;

export interface Identity {
  readonly player: PlayerId;
  /** The id of the token itself. */
  readonly device: PlayerId;
  /** Every id under which the player may have a seat, sorted. Those of removed devices are among them. */
  readonly ids: readonly PlayerId[];
  /** When the device was last noted. Null where nothing is stored of it. */
  readonly seenAt: Millis | null;
}

export type DeviceRemoved = Refusal<'device-removed'>;

/** In the order of `devices`. One of which nothing is stored is a player by itself. */
export async function identitiesOf(
  database: Database,
  db: Kysely<Schema>,
  devices: readonly PlayerId[],
): Promise<(Identity | DeviceRemoved)[]> {
  const list = database.elements(JSON.stringify(devices.map((device) => [device])));
  const { rows } = await sql<Schema['devices'] & { ids: string }>`
    select own.*, (select string_agg(id, ' ') from devices where player = own.player) as ids
    from ${list} as item join devices as own on own.id = item.value ->> 0`.execute(db);
  const stored = new Map(rows.map((row) => [row.id, row]));
  return devices.map((device) => {
    const row = stored.get(device);
    if (!row) return { player: device, device, ids: [device], seenAt: null };
    if (row.is_removed) return refuse('device-removed');
    return { player: row.player!, device, ids: row.ids.split(' ').sort(), seenAt: row.seen_at };
  });
}

export async function identityOf(
  database: Database,
  db: Kysely<Schema>,
  device: PlayerId,
): Promise<Identity | DeviceRemoved> {
  return (await identitiesOf(database, db, [device]))[0]!;
}

/**
 * Runs `work` in a transaction during which nobody else changes the players that `find` names. They may have been
 * merged or deleted while this waited for them, so `find` runs again under the locks.
 */
export async function withPlayers<Found extends { readonly players: readonly PlayerId[] }, Result>(
  database: Database,
  find: (db: Kysely<Schema>) => Promise<Found>,
  work: (db: Kysely<Schema>, found: Found) => Promise<Result>,
): Promise<Result> {
  for (;;) {
    const done = await database.db.transaction().execute(async (db) => {
      // In one order, so that two joins that cross cannot wait for each other.
      const locked = (await find(db)).players.toSorted();
      for (const player of locked) await database.lock(db, FIRST_LOCK + parseInt(player.slice(0, 7), 16));
      const found = await find(db);
      return found.players.every((player) => locked.includes(player)) && { result: await work(db, found) };
    });
    if (done) return done.result;
  }
}

/** Runs `work` in a transaction during which the device stays with its player, whom nobody else changes. */
export function asDevice<Result>(
  database: Database,
  device: PlayerId,
  work: (db: Kysely<Schema>, identity: Identity) => Promise<Result>,
): Promise<Result | DeviceRemoved> {
  return withPlayers(
    database,
    async (db) => {
      const identity = await identityOf(database, db, device);
      return { identity, players: 'refused' in identity ? [] : [identity.player] };
    },
    async (db, { identity }) => ('refused' in identity ? identity : work(db, identity)),
  );
}

export function playerRow(db: Kysely<Schema>, player: PlayerId): Promise<PlayerRow | undefined> {
  return db.selectFrom('players').selectAll().where('id', '=', player).executeTakeFirst();
}

/** The player's row, which is made at its first write. To be called within `asDevice`. */
export async function storedPlayer(db: Kysely<Schema>, identity: Identity, now: Millis): Promise<PlayerRow> {
  if (identity.seenAt !== null) return (await playerRow(db, identity.player))!;
  const id = identity.device;
  const row = { id, fact_set: randomBytes(12).toString('base64url'), head: 0, facts: 0, bytes: 0 };
  await db.insertInto('players').values(row).execute();
  await db
    .insertInto('devices')
    .values({ id, player: id, is_removed: 0, linked_at: now, seen_at: now })
    .execute();
  return row;
}
