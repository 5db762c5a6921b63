import { sql } from 'kysely';
import type { PlayerId } from '../../../table/action.ts';
import type { Database } from '../schema.ts';

/**
 * For each id from a log, all the ids of the player whom it stands for: none if that player was deleted. Unlike a
 * token, the id of a removed device still stands for its player, who holds the seats that it took.
 */
export async function playerIdsOf(database: Database, owners: readonly PlayerId[]): Promise<PlayerId[][]> {
  const list = database.elements(JSON.stringify(owners.map((owner) => [owner])));
  const { rows } = await sql<{ id: PlayerId; ids: string | null }>`
    select own.id, (select string_agg(id, ' ') from devices where player = own.player) as ids
    from ${list} as item join devices as own on own.id = item.value ->> 0`.execute(database.db);
  const stored = new Map(rows.map(({ id, ids }) => [id, ids?.split(' ') ?? []]));
  return owners.map((owner) => stored.get(owner) ?? [owner]);
}
