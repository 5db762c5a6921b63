import { sql } from 'kysely';
import type { PlayerId } from '../../../table/action.ts';
import { DAY } from '../../../table/days.ts';
import type { Millis } from '../../../table/game.ts';
import { refuse, type Refusal } from '../../../table/refusal.ts';
import { asDevice } from '../players/identity.ts';
import type { Database, TableRow } from '../schema.ts';
import { queueNotifications } from './notification-store.ts';
import { playerIdsOf } from './player-ids.ts';
import type { InvitationRow } from './schema.ts';

/** All those to one table through one circle count as one. */
const MAX_SENT_A_DAY = 50;
const MAX_SENT_A_DAY_TO_ONE = 5;
/** A family may play all evening, and a member can mute the circle or leave it. */
const MAX_SENT_A_DAY_TO_MEMBER = 20;
const MAX_LISTED = 50;
const SECOND_THOUGHTS: Millis = 3_600_000;

/** Someone who goes back and calls their circle again must not leave it to choose between two tables. */
const IS_LATEST_CALL = sql<boolean>`not exists (
  select 1 from invitations as later join tables as other on other.code = later.code
  where later.guest = invitations.guest and later.sender = invitations.sender and later.circle = invitations.circle
  and other.game = tables.game and later.created_at - invitations.created_at between 1 and ${SECOND_THOUGHTS})`;

type OpenInvitation = Pick<InvitationRow, 'name' | 'circle' | 'created_at'> &
  Pick<TableRow, 'code' | 'n' | 'summary' | 'updated_at'> & { readonly circleName: string | null };

export interface Guest {
  /** The one of their ids under which the invitation is stored. */
  readonly id: PlayerId;
  readonly ids: readonly PlayerId[];
  /** It is listed for them, with no notification. */
  readonly isMuted?: boolean;
}

/** Those of the guests whom a player may still invite, having sent these within a day. */
function withinLimits(
  guests: readonly Guest[],
  sent: readonly Pick<InvitationRow, 'code' | 'guest' | 'circle'>[],
  isThroughCircle: boolean,
): Guest[] {
  if (new Set(sent.map(({ code, guest, circle }) => `${code} ${circle ?? guest}`)).size >= MAX_SENT_A_DAY)
    return [];
  const alike = sent.filter(({ circle }) => (circle !== null) === isThroughCircle);
  const most = isThroughCircle ? MAX_SENT_A_DAY_TO_MEMBER : MAX_SENT_A_DAY_TO_ONE;
  return guests.filter(({ ids }) => alike.filter(({ guest }) => ids.includes(guest)).length < most);
}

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

  /**
   * Stores them with their notifications, within the sender's limits. Nobody is invited twice to one table. A guest who
   * has had enough for a day is left out, and it is refused only if that leaves nobody.
   */
  add(
    row: Omit<InvitationRow, 'guest' | 'is_answered'>,
    guests: readonly Guest[],
  ): Promise<object | Refusal> {
    const { code, sender, name, circle, created_at } = row;
    return asDevice(this.database, sender, async (db, { ids }) => {
      const invitations = db.selectFrom('invitations').select(['code', 'guest', 'circle']);
      const invited = await invitations.where('code', '=', code).execute();
      const uninvited = guests.filter((one) => !invited.some(({ guest }) => one.ids.includes(guest)));
      if (uninvited.length === 0) return {};
      const sent = await invitations
        .where('sender', 'in', ids)
        .where('created_at', '>', created_at - DAY)
        .execute();
      const allowed = withinLimits(uninvited, sent, circle !== null);
      if (allowed.length === 0) return refuse('too-many-invitations');
      // Another player at the table may be inviting the same guests. One order keeps the two from waiting for each other.
      const { rows: added } = await sql<{ guest: PlayerId }>`
        insert into invitations (code, guest, sender, name, circle, created_at, is_answered)
        select ${code}, value ->> 0, ${sender}, ${name}, ${circle}, ${created_at}, 0
        from ${this.database.elements(JSON.stringify(allowed.map(({ id }) => [id])))} as item where true order by 2
        on conflict do nothing returning guest`.execute(db);
      const called = allowed.filter(({ id, isMuted }) => !isMuted && added.some(({ guest }) => guest === id));
      await queueNotifications(
        this.database,
        db,
        called.map(({ id }) => ({ code, n: 1, recipient: id, kind: 'invitation', at: created_at })),
      );
      return {};
    });
  }

  /** Those that are not answered, to tables that have not started. The latest first. */
  received(ids: readonly PlayerId[]): Promise<OpenInvitation[]> {
    return this.database.db
      .selectFrom('invitations')
      .innerJoin('tables', 'tables.code', 'invitations.code')
      .leftJoin('circles', 'circles.id', 'circle')
      .select(['tables.code', 'n', 'summary', 'updated_at', 'invitations.name', 'created_at'])
      .select(['circle', 'circles.name as circleName'])
      .where('guest', 'in', ids)
      .where('is_answered', '=', 0)
      .where('phase', '=', 'lobby')
      .where(IS_LATEST_CALL)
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
