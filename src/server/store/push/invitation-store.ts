import { sql } from 'kysely';
import type { PlayerId } from '../../../table/action.ts';
import type { Millis } from '../../../table/game.ts';
import { refuse, type Refusal } from '../../../table/refusal.ts';
import { asDevice } from '../players/identity.ts';
import type { Database, TableRow } from '../schema.ts';
import { queueNotifications } from './notification-store.ts';
import { playerIdsOf } from './player-ids.ts';
import type { InvitationRow } from './schema.ts';

const DAY: Millis = 86_400_000;
const MAX_SENT_A_DAY = 50;
const MAX_SENT_A_DAY_TO_ONE = 5;
const MAX_LISTED = 50;

type OpenInvitation = Pick<InvitationRow, 'name' | 'created_at'> &
  Pick<TableRow, 'code' | 'n' | 'summary' | 'updated_at'>;

export class InvitationStore {
  constructor(private readonly database: Database) {}

  playerIds(owners: readonly PlayerId[]): Promise<PlayerId[][]> {
    return playerIdsOf(this.database, owners);
  }

  async guestsOf(code: string): Promise<PlayerId[]> {
    const rows = await this.database.db
      .selectFrom('invitations')
      .select('guest')
      .where('code', '=', code)
      .execute();
    return rows.map(({ guest }) => guest);
  }

  /** Stores it with its notification, within the sender's limits. Nobody is invited twice to one table. */
  add(row: Omit<InvitationRow, 'is_answered'>, guestIds: readonly PlayerId[]): Promise<object | Refusal> {
    const { code, guest, sender, created_at } = row;
    return asDevice(this.database, sender, async (db, { ids }) => {
      const guests = db.selectFrom('invitations').select('guest');
      if (await guests.where('code', '=', code).where('guest', 'in', guestIds).executeTakeFirst()) return {};
      const sent = await guests
        .where('sender', 'in', ids)
        .where('created_at', '>', created_at - DAY)
        .execute();
      const sentToGuest = sent.filter((earlier) => guestIds.includes(earlier.guest));
      if (sent.length >= MAX_SENT_A_DAY || sentToGuest.length >= MAX_SENT_A_DAY_TO_ONE)
        return refuse('too-many-invitations');
      const insert = db.insertInto('invitations').values({ ...row, is_answered: 0 });
      // Another player at the table may be inviting the same guest.
      const added = await insert
        .onConflict((conflict) => conflict.doNothing())
        .returning('code')
        .execute();
      if (added.length > 0)
        await queueNotifications(this.database, db, [
          { code, n: 1, recipient: guest, kind: 'invitation', at: created_at },
        ]);
      return {};
    });
  }

  /** Those that are not answered, to tables that have not started. The latest first. */
  received(ids: readonly PlayerId[]): Promise<OpenInvitation[]> {
    return this.database.db
      .selectFrom('invitations')
      .innerJoin('tables', 'tables.code', 'invitations.code')
      .select(['tables.code', 'n', 'summary', 'updated_at', 'name', 'created_at'])
      .where('guest', 'in', ids)
      .where('is_answered', '=', 0)
      .where('phase', '=', 'lobby')
      .orderBy('created_at', 'desc')
      .limit(MAX_LISTED)
      .execute();
  }

  async markAnswered(code: string, ids: readonly PlayerId[]): Promise<void> {
    const update = this.database.db.updateTable('invitations').set({ is_answered: 1 });
    await update.where('code', '=', code).where('guest', 'in', ids).execute();
  }

  /** Deletes those whose lobby is gone, once they no longer count against a limit. */
  async expire(now: Millis): Promise<void> {
    await sql`
      delete from invitations where created_at < ${now - DAY}
      and not exists (select 1 from tables where code = invitations.code and phase = 'lobby')`.execute(
      this.database.db,
    );
  }
}
