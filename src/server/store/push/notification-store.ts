import { sql, type Kysely } from 'kysely';
import type { PlayerId } from '../../../table/action.ts';
import type { Millis } from '../../../table/game.ts';
import type { Database, Schema } from '../schema.ts';
import { playerIdsOf } from './player-ids.ts';
import type { NotificationRow } from './schema.ts';

const QUEUE_LOCK = 4;
/** Time for the servers to learn who is at the table, and for a page to say that it has shown the event. */
const DELAY: Millis = 2000;

export interface NewNotification extends Pick<NotificationRow, 'code' | 'n' | 'recipient' | 'kind'> {
  readonly at: Millis;
}

export interface DueNotification extends NotificationRow {
  /** All the recipient's ids. */
  readonly ids: readonly PlayerId[];
  /** The recipient has had another turn at this table since. */
  readonly hasLaterTurn: boolean;
  /** Its table's. Null where that has been deleted. */
  readonly summary: string | null;
}

/** What becomes of a notification, provided that it is still due at `due_at`. With no `next`, it is deleted. */
export interface NotificationChange extends Pick<NotificationRow, 'id' | 'due_at'> {
  readonly next: Pick<NotificationRow, 'kind' | 'due_at' | 'attempts' | 'done'> | null;
}

/** To be called in the transaction that stores the cause. It only adds rows, so a move never waits for a sender. */
export async function queueNotifications(
  database: Database,
  db: Kysely<Schema>,
  notifications: readonly NewNotification[],
): Promise<void> {
  if (notifications.length === 0) return;
  const values = notifications.map(({ code, n, recipient, kind, at }) => {
    return [[code, n, recipient, kind].join(':'), code, n, recipient, kind, at + DELAY];
  });
  await sql`
    insert into notifications (id, code, n, recipient, kind, due_at, attempts, done)
    select value ->> 0, value ->> 1, cast(value ->> 2 as integer), value ->> 3, value ->> 4,
      cast(value ->> 5 as bigint), 0, '[]'
    from ${database.elements(JSON.stringify(values))} as item`.execute(db);
}

/** The queue of notifications, which any server may work through. */
export class NotificationStore {
  constructor(private readonly database: Database) {}

  async due(now: Millis, limit: number): Promise<DueNotification[]> {
    const { rows } = await sql<NotificationRow & { later: number; summary: string | null }>`
      select own.*, (select summary from tables where code = own.code) as summary, (
        select count(*) from notifications
        where recipient = own.recipient and code = own.code and n > own.n and kind in ('turn', 'reminder')
      ) as later
      from notifications as own where due_at <= ${now} order by due_at limit ${limit}`.execute(
      this.database.db,
    );
    if (rows.length === 0) return [];
    const ids = await playerIdsOf(
      this.database,
      rows.map(({ recipient }) => recipient),
    );
    return rows.map(({ later, ...row }, index) => ({ ...row, ids: ids[index]!, hasLaterTurn: later > 0 }));
  }

  /** Gives the ids of those that it changed. Of several servers that try to change one, only the first does. */
  change(changes: readonly NotificationChange[]): Promise<string[]> {
    const { database } = this;
    const values = changes.map(({ id, due_at, next }) => [
      id,
      due_at,
      next?.kind,
      next?.due_at,
      next?.attempts,
      next?.done,
    ]);
    const list = database.elements(JSON.stringify(values));
    return database.db.transaction().execute(async (db) => {
      await database.lock(db, QUEUE_LOCK);
      const updated = await sql<{ id: string }>`
        update notifications set kind = value ->> 2, due_at = cast(value ->> 3 as bigint),
          attempts = cast(value ->> 4 as integer), done = value ->> 5
        from ${list} as item
        where notifications.id = value ->> 0 and due_at = cast(value ->> 1 as bigint) and value ->> 2 is not null
        returning notifications.id`.execute(db);
      const deleted = await sql<{ id: string }>`
        delete from notifications where (id, due_at) in (
          select value ->> 0, cast(value ->> 1 as bigint) from ${list} as item where value ->> 2 is null)
        returning id`.execute(db);
      return [...updated.rows, ...deleted.rows].map(({ id }) => id);
    });
  }

  /** Drops what a player needs no word of, having seen the table up to event `n`. A turn stays until it is played. */
  async dropSeen(code: string, ids: readonly PlayerId[], n: number): Promise<void> {
    await this.database.db
      .deleteFrom('notifications')
      .where('recipient', 'in', ids)
      .where('code', '=', code)
      .where('n', '<=', n)
      .where('kind', 'not in', ['turn', 'reminder'])
      .execute();
  }

  /** The codes of the slow games that have ended, and at which the player has not looked since. */
  async unseenEnds(ids: readonly PlayerId[]): Promise<string[]> {
    const own = this.database.db.selectFrom('notifications').select('code').where('recipient', 'in', ids);
    return (await own.where('kind', 'in', ['over', 'unseen']).execute()).map(({ code }) => code);
  }
}
