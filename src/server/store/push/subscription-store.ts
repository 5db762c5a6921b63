import type { Kysely } from 'kysely';
import type { PlayerId } from '../../../table/action.ts';
import { asDevice, type DeviceRemoved } from '../players/identity.ts';
import type { Database, Schema } from '../schema.ts';
import type { PushKeyRow, SubscriptionRow } from './schema.ts';

const KEY_LOCK = 3;
/** A token lives in one browser, whose address may change. The oldest makes room. */
const MAX_PER_DEVICE = 3;

export type Subscription = SubscriptionRow & Pick<PushKeyRow, 'private_key'>;

const oldestKey = (db: Kysely<Schema>): Promise<Pick<PushKeyRow, 'public_key'> | undefined> =>
  db
    .selectFrom('push_keys')
    .select('public_key')
    .orderBy('created_at')
    .orderBy('public_key')
    .limit(1)
    .executeTakeFirst();

/** The server's keys for Web Push, and the browsers that have subscribed with them. */
export class SubscriptionStore {
  constructor(private readonly database: Database) {}

  async publicKey(): Promise<string | null> {
    return (await oldestKey(this.database.db))?.public_key ?? null;
  }

  async privateKey(publicKey: string): Promise<string> {
    const keys = this.database.db.selectFrom('push_keys').select('private_key');
    return (await keys.where('public_key', '=', publicKey).executeTakeFirstOrThrow()).private_key;
  }

  /** Stores these keys, unless another server was quicker. Gives the public key that holds. */
  offerKeys(keys: PushKeyRow): Promise<string> {
    return this.database.db.transaction().execute(async (db) => {
      await this.database.lock(db, KEY_LOCK);
      const stored = await oldestKey(db);
      if (!stored) await db.insertInto('push_keys').values(keys).execute();
      return (stored ?? keys).public_key;
    });
  }

  of(devices: readonly PlayerId[]): Promise<Subscription[]> {
    return this.database.db
      .selectFrom('subscriptions')
      .innerJoin('push_keys', 'push_keys.public_key', 'subscriptions.public_key')
      .selectAll('subscriptions')
      .select('private_key')
      .where('device', 'in', devices)
      .execute();
  }

  save(row: SubscriptionRow): Promise<object | DeviceRemoved> {
    return asDevice(this.database, row.device, async (db) => {
      const others = db.selectFrom('subscriptions').select('endpoint').where('device', '=', row.device);
      const kept = others
        .where('endpoint', '<>', row.endpoint)
        .orderBy('saved_at', 'desc')
        .limit(MAX_PER_DEVICE - 1);
      await db
        .deleteFrom('subscriptions')
        .where('device', '=', row.device)
        .where('endpoint', 'not in', kept)
        .execute();
      await db.insertInto('subscriptions').values(row).execute();
      return {};
    });
  }

  /** Without an endpoint, all of the device's. */
  async delete(device: PlayerId, endpoint?: string): Promise<void> {
    const all = this.database.db.deleteFrom('subscriptions').where('device', '=', device);
    await (endpoint === undefined ? all : all.where('endpoint', '=', endpoint)).execute();
  }
}
