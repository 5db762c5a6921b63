// Merges a device's player into the player of a code, in one transaction.
import { sql, type Kysely } from 'kysely';
import { MAX_DEVICES, MAX_PASSKEYS } from '../../../protocol/me.ts';
import type { PlayerId } from '../../../table/action.ts';
import type { Millis } from '../../../table/game.ts';
import { isRefusal, refuse, type Refusal } from '../../../table/refusal.ts';
import { mergeMemberships } from '../circles/membership.ts';
import type { Database, Schema } from '../schema.ts';
import { dropOldestCodes, usableCode, type CodeRow } from './codes.ts';
import type { Size } from './facts.ts';
import { identityOf, playerRow, storedPlayer, withPlayers, type Identity } from './identity.ts';
import { fitTogether, setLoose } from './loose-facts.ts';
import { removeDevices } from './removal.ts';
import { CODE_KINDS } from './schema.ts';

/** Every request of a player reads them all, removed devices' too. */
const MAX_IDS = 200;
/** How long a device may repeat its join. */
const REPEATABLE: Millis = 24 * 3_600_000;

type JoinRefusal = Refusal<
  'device-removed' | 'player-full' | 'too-many-devices' | 'too-many-passkeys' | 'wrong-code'
>;

interface Merged {
  readonly player: PlayerId;
  /** The devices of both players. */
  readonly changed: readonly PlayerId[];
}

/** Lets go of this many removed devices: first those that took no seat, then the longest unseen. */
async function forgetRemoved(db: Kysely<Schema>, player: PlayerId, count: number): Promise<void> {
  const forgotten = await db
    .selectFrom('devices')
    .select('id')
    .where('player', '=', player)
    .where('is_removed', '=', 1)
    .orderBy(sql`exists (select 1 from seats where seats.player = devices.id)`)
    .orderBy('seen_at')
    .limit(count)
    .execute();
  for (const { id } of forgotten) {
    await db
      .updateTable('devices')
      .set({ player: null, linked_at: null, seen_at: null })
      .where('id', '=', id)
      .execute();
    await db.deleteFrom('seats').where('player', '=', id).execute();
  }
}

async function merge(
  database: Database,
  db: Kysely<Schema>,
  identity: Identity,
  { player, kind }: CodeRow,
  limit: Size,
  now: Millis,
): Promise<Merged | JoinRefusal> {
  const both = [identity.player, player];
  const stored = await db
    .selectFrom('devices')
    .selectAll()
    .where('player', 'in', both)
    .orderBy('seen_at', 'desc')
    .execute();
  const others = stored.filter(({ id }) => id !== identity.device);
  const surplus = others.filter(({ is_removed }) => !is_removed).slice(MAX_DEVICES - 1);
  // Whoever shows a link code can remove a device. Whoever comes back otherwise may have lost them all.
  if (surplus.length > 0 && kind === 'link') return refuse('too-many-devices');
  const passkeys = await db.selectFrom('passkeys').select('id').where('player', 'in', both).execute();
  if (passkeys.length > MAX_PASSKEYS) return refuse('too-many-passkeys');

  const [from, into] = [await storedPlayer(db, identity, now), (await playerRow(db, player))!];
  // The larger set of facts stays where it is, and passes to the player that remains.
  const [small, large] = from.facts > into.facts ? [into, from] : [from, into];
  if (!(await fitTogether(db, small, large, limit))) return refuse('player-full');

  await db.deleteFrom('players').where('id', 'in', both).execute();
  await db
    .insertInto('players')
    .values({ ...large, id: player })
    .execute();
  await db.updateTable('loose_fact_sets').set({ player }).where('player', '=', identity.player).execute();
  await setLoose(database, db, small, player);
  await removeDevices(
    db,
    surplus.map(({ id }) => id),
  );
  await db
    .updateTable('devices')
    .set({ player, linked_at: now })
    .where('player', '=', identity.player)
    .execute();
  await db.updateTable('passkeys').set({ player }).where('player', '=', identity.player).execute();
  await db.updateTable('codes').set({ player }).where('player', '=', identity.player).execute();
  await mergeMemberships(database, db, identity.player, player);
  for (const kind of CODE_KINDS) await dropOldestCodes(db, player, kind);
  const changed = [identity.device, ...others.map(({ id }) => id)];
  if (changed.length > MAX_IDS) await forgetRemoved(db, player, changed.length - MAX_IDS);
  return { player, changed };
}

export function join(
  database: Database,
  device: PlayerId,
  hash: string,
  limit: Size,
  now: Millis,
): Promise<Merged | JoinRefusal> {
  return withPlayers(
    database,
    async (db) => {
      const [identity, code] = [
        await identityOf(database, db, device),
        await usableCode(db, hash, device, now),
      ];
      return {
        identity,
        code,
        players: isRefusal(identity) || !code ? [] : [identity.player, code.player],
      };
    },
    async (db, { identity, code }): Promise<Merged | JoinRefusal> => {
      if (isRefusal(identity)) return identity;
      if (!code) return refuse('wrong-code');
      const { player } = code;
      const merged =
        player === identity.player
          ? { player, changed: [] }
          : await merge(database, db, identity, code, limit, now);
      if (!isRefusal(merged) && code.kind !== 'recovery' && code.used_by === null) {
        const used = { made_by: null, used_by: device, expires_at: now + REPEATABLE };
        await db.updateTable('codes').set(used).where('hash', '=', hash).execute();
      }
      return merged;
    },
  );
}
