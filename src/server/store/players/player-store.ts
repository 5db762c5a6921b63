import type { PlayerId } from '../../../table/action.ts';
import type { Millis } from '../../../table/game.ts';
import type { Database } from '../schema.ts';
import { identitiesOf, type DeviceRemoved, type Identity } from './identity.ts';

/** The queries about players. Like the store's others, they take and give plain data. */
export class PlayerStore {
  constructor(private readonly database: Database) {}

  identities(devices: readonly PlayerId[]): Promise<(Identity | DeviceRemoved)[]> {
    return identitiesOf(this.database, this.database.db, devices);
  }

  async noteSeen(device: PlayerId, now: Millis): Promise<void> {
    const update = this.database.db.updateTable('devices').set({ seen_at: now });
    await update.where('id', '=', device).where('is_removed', '=', 0).execute();
  }
}
