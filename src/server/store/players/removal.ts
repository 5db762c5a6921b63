// What goes with a removed device, and with a deleted player. Each runs under the player's lock.
import type { Kysely } from 'kysely';
import type { PlayerId } from '../../../table/action.ts';
import { leaveCircles } from '../circles/membership.ts';
import type { Database, Schema } from '../schema.ts';
import { playerRow, type Identity } from './identity.ts';
import { setLoose } from './loose-facts.ts';

/** Their tokens are refused from now on. Every table with rows that belong to a device is cleared here. */
export async function removeDevices(db: Kysely<Schema>, devices: readonly PlayerId[]): Promise<void> {
  for (const id of devices) {
    await db
      .insertInto('devices')
      .values({ id, player: null, is_removed: 1, linked_at: null, seen_at: null })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ is_removed: 1 }))
      .execute();
    await db.deleteFrom('codes').where('made_by', '=', id).execute();
    await db.deleteFrom('subscriptions').where('device', '=', id).execute();
  }
}

/** Leaves only what refuses its tokens. Every table with rows that belong to a player is cleared here. */
export async function erasePlayer(
  database: Database,
  db: Kysely<Schema>,
  { player, ids }: Pick<Identity, 'player' | 'ids'>,
): Promise<void> {
  await leaveCircles(database, db, player);
  await removeDevices(db, ids);
  const row = await playerRow(db, player);
  if (row) await setLoose(database, db, row, null);
  await db.updateTable('loose_fact_sets').set({ player: null }).where('player', '=', player).execute();
  await db.deleteFrom('codes').where('player', '=', player).execute();
  await db.deleteFrom('passkeys').where('player', '=', player).execute();
  for (const id of ids) await db.deleteFrom('seats').where('player', '=', id).execute();
  await db.deleteFrom('tournament_people').where('player', 'in', ids).execute();
  await db.deleteFrom('notifications').where('recipient', 'in', ids).execute();
  await db.deleteFrom('invitations').where('guest', 'in', ids).execute();
  await db.deleteFrom('invitations').where('sender', 'in', ids).execute();
  await db.deleteFrom('players').where('id', '=', player).execute();
  const unknown = { player: null, linked_at: null, seen_at: null };
  await db.updateTable('devices').set(unknown).where('player', '=', player).execute();
}
