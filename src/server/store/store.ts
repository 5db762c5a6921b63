import { sql, type Kysely, type RawBuilder } from 'kysely';
import type { Millis } from '../../table/game.ts';
import { MAX_LOBBY_CHANGES } from '../../table/log-limits.ts';
import { append, replaceOwners, type EventWrite } from './append.ts';
import { CircleReader } from './circles/circle-reader.ts';
import { CircleStore } from './circles/circle-store.ts';
import { PasskeyStore } from './players/passkey-store.ts';
import { listMarks } from './list-marks.ts';
import { nearTable } from './near-table.ts';
import { PlayerStore } from './players/player-store.ts';
import { probe } from './probe.ts';
import { InvitationStore } from './push/invitation-store.ts';
import { NotificationStore } from './push/notification-store.ts';
import { SubscriptionStore } from './push/subscription-store.ts';
import type { Database, Schema, TableRow } from './schema.ts';
import { TournamentStore } from './tournaments/tournament-store.ts';
import { eachOf } from './each-of.ts';

/** `listed_until` for a table where someone is waiting. */
export const WHILE_OCCUPIED: Millis = Number.MAX_SAFE_INTEGER;
/** How long "Play now" keeps a seat for the player whom it sends to a table. */
const HOLD: Millis = 8000;
/** A table that starts sooner than this would be gone before the player has reached it. */
const ARRIVAL: Millis = 2000;
/** The row in `nodes` of a server that has the database to itself. */
const LONE_NODE = 'lone';
const PLAY_NOW_LOCK = 2;
const PAGE = 200;

export type NewTableWrite = EventWrite & Pick<TableRow, 'game' | 'secret'>;
type StoredTable = Pick<TableRow, 'game' | 'secret' | 'phase' | 'public_up_to' | 'is_sealed'>;
export type Listing = Pick<TableRow, 'code' | 'n' | 'summary' | 'updated_at'>;

/** The queries, the same on both databases. They take and give plain data, so that a worker can run them. */
export class SqlStore {
  readonly players: PlayerStore;
  readonly passkeys: PasskeyStore;
  readonly circles: CircleStore;
  readonly circleReader: CircleReader;
  readonly invitations: InvitationStore;
  readonly notifications: NotificationStore;
  readonly subscriptions: SubscriptionStore;
  readonly tournaments: TournamentStore;

  constructor(private readonly database: Database) {
    this.players = new PlayerStore(database);
    this.passkeys = new PasskeyStore(database);
    this.circles = new CircleStore(database);
    this.circleReader = new CircleReader(database);
    this.invitations = new InvitationStore(database);
    this.notifications = new NotificationStore(database);
    this.subscriptions = new SubscriptionStore(database);
    this.tournaments = new TournamentStore(database);
  }

  /** False if the code is taken. */
  create(first: NewTableWrite): Promise<boolean> {
    return this.database.db.transaction().execute((db) => this.#insert(db, first, 0));
  }

  /** Holds a seat at a waiting table, near this rating if it can, or else creates this one. Null if its code is taken. */
  holdSeat(fresh: NewTableWrite, rating?: number): Promise<string | null> {
    const now = fresh.updated_at;
    const held = sql<number>`case when held_until > ${now} then held else 0 end`;
    return this.database.db.transaction().execute(async (db) => {
      await this.database.lock(db, PLAY_NOW_LOCK);
      const tables = await db
        .selectFrom('tables')
        .select(['code', 'updated_at', 'summary', sql<number>`vacancies - ${held}`.as('free')])
        .where('listed_until', '>', now)
        .where('n', '<', MAX_LOBBY_CHANGES)
        .where('game', '=', fresh.game)
        .where('vacancies', '>', held)
        .where((is) => is('listed_until', '=', WHILE_OCCUPIED).or('held_until', '>', now))
        .where((is) => is('wake_at', 'is', null).or('wake_at', '>', now + ARRIVAL))
        .orderBy('updated_at')
        .limit(PAGE)
        .execute();
      const waiting = nearTable(tables, rating, now);
      if (!waiting) return (await this.#insert(db, fresh, 1)) ? fresh.code : null;
      const hold = { held: sql<number>`${held} + 1`, held_until: now + HOLD };
      await db.updateTable('tables').set(hold).where('code', '=', waiting.code).execute();
      return waiting.code;
    });
  }

  append(writes: readonly EventWrite[]): Promise<string[]> {
    return append(this.database, writes);
  }

  find(code: string): Promise<StoredTable | undefined> {
    return this.database.db
      .selectFrom('tables')
      .select(['game', 'secret', 'phase', 'public_up_to', 'is_sealed'])
      .where('code', '=', code)
      .executeTakeFirst();
  }

  /** A JSON array, of this many events at most. */
  async eventsAfter(code: string, n: number, count?: number): Promise<string> {
    const events = this.database.db.selectFrom('events').select('body');
    const rows = await events
      .where('code', '=', code)
      .where('n', '>', n)
      .$if(count !== undefined, (some) => some.where('n', '<=', n + count!))
      .orderBy('n')
      .execute();
    return `[${rows.map(({ body }) => body).join()}]`;
  }

  /** The JSON of one event of a table or a tournament. */
  async event(log: 'events' | 'tournament_events', code: string, n: number): Promise<string | undefined> {
    const events = this.database.db.selectFrom(log).select('body').where('code', '=', code);
    return (await events.where('n', '=', sql<number>`cast(${n} as bigint)`).executeTakeFirst())?.body;
  }

  /** Of these copies of tables, those that lack an event, and those whose table is gone. */
  async outdated(
    copies: readonly (readonly [string, number])[],
  ): Promise<{ code: string; n: number | null }[]> {
    const { rows } = await sql<{ code: string; n: number | null }>`
      select value ->> 0 as code, n from ${this.database.elements(JSON.stringify(copies))} as item
      left join tables on code = value ->> 0
      where n is null or n > cast(value ->> 1 as integer)`.execute(this.database.db);
    return rows;
  }

  /** Tables that should have acted by themselves before this time. */
  async overdue(time: Millis): Promise<string[]> {
    const late = this.database.db.selectFrom('tables').select('code').where('wake_at', '<', time);
    return (await late.orderBy('wake_at', 'desc').limit(PAGE).execute()).map(({ code }) => code);
  }

  listed(now: Millis): Promise<Listing[]> {
    return this.database.db
      .selectFrom('tables')
      .select(['code', 'n', 'summary', 'updated_at'])
      .where('listed_until', '>', now)
      .where('n', '<', MAX_LOBBY_CHANGES)
      .orderBy('listed_until', 'desc')
      .orderBy('updated_at', 'desc')
      .limit(PAGE)
      .execute();
  }

  /** The tables at which any of these ids has a seat. */
  tablesOf(ids: readonly string[]): Promise<Listing[]> {
    const { db } = this.database;
    return db
      .selectFrom('tables')
      .select(['code', 'n', 'summary', 'updated_at'])
      .where('code', 'in', db.selectFrom('seats').select('code').where('player', 'in', ids))
      .orderBy(sql`phase = 'over'`)
      .orderBy('updated_at', 'desc')
      .limit(PAGE)
      .execute();
  }

  listMarks(ids: readonly string[]): Promise<Record<string, string>> {
    return listMarks(this.database, ids);
  }

  /** Deletes some of the tables that have not changed since these times, and says how many. */
  expire(
    unstartedBefore: Millis,
    anyBefore: Millis | null,
    slowUnstartedBefore = unstartedBefore,
  ): Promise<number> {
    // No name can pass for that field, since JSON escapes its quotes.
    const unstarted = sql<boolean>`phase = 'lobby' and updated_at < ${unstartedBefore}
      and (updated_at < ${slowUnstartedBefore} or summary not like '%"slow":true%')`;
    const isOld = anyBefore === null ? unstarted : sql<boolean>`(${unstarted} or updated_at < ${anyBefore})`;
    return this.#delete(isOld);
  }

  discard(code: string): Promise<number> {
    return this.#delete(sql`code = ${code}`);
  }

  /** On SQLite alone. It changes whenever another process, such as `tablee delete`, has written to the file. */
  async dataVersion(): Promise<number> {
    const { rows } = await sql<{ data_version: number }>`select * from pragma_data_version`.execute(
      this.database.db,
    );
    return rows[0]!.data_version;
  }

  async noteAlive(seen_at: Millis): Promise<void> {
    await this.database.db
      .insertInto('nodes')
      .values({ node: LONE_NODE, seen_at })
      .onConflict((conflict) => conflict.column('node').doUpdateSet({ seen_at }))
      .execute();
  }

  /** 0 if it was never noted. */
  async lastAlive(): Promise<Millis> {
    const row = this.database.db.selectFrom('nodes').select('seen_at').where('node', '=', LONE_NODE);
    return (await row.executeTakeFirst())?.seen_at ?? 0;
  }

  probe(): Promise<void> {
    return probe(this.database);
  }

  close(): Promise<void> {
    return this.database.db.destroy();
  }

  #delete(which: RawBuilder<boolean>): Promise<number> {
    return this.database.db.transaction().execute(async (db) => {
      const some = db.selectFrom('tables').select('code').where(which).limit(PAGE);
      // The condition is repeated for a table that moves on while this waits for its row.
      const gone = await db
        .deleteFrom('tables')
        .where('code', 'in', some)
        .where(which)
        .returning('code')
        .execute();
      const codes = eachOf(
        this.database,
        gone.map(({ code }) => code),
      );
      await db.deleteFrom('events').where('code', 'in', codes).execute();
      await db.deleteFrom('seats').where('code', 'in', codes).execute();
      return gone.length;
    });
  }

  async #insert(db: Kysely<Schema>, first: NewTableWrite, held: number): Promise<boolean> {
    const { body, owners, ...row } = first;
    const inserted = await db
      .insertInto('tables')
      .values({ ...row, is_sealed: 0, held, held_until: held > 0 ? row.updated_at + HOLD : 0 })
      .onConflict((conflict) => conflict.doNothing())
      .returning('code')
      .execute();
    if (inserted.length === 0) return false;
    await db.insertInto('events').values({ code: row.code, n: 1, body }).execute();
    await replaceOwners(this.database, db, [{ code: row.code, owners }]);
    return true;
  }
}

export type Store = { readonly [Query in keyof SqlStore]: SqlStore[Query] };
