import { sql, type Kysely, type RawBuilder } from 'kysely';
import type { PlayerId } from '../../../table/action.ts';
import type { Millis } from '../../../table/game.ts';
import { replaceOwners, whole } from '../append.ts';
import type { Database, Schema, TableRow } from '../schema.ts';
import type { TournamentRow } from './schema.ts';
import { eachOf } from '../each-of.ts';

const PAGE = 200;
const LISTED = 50;

/** A table whose game has begun. `events` has the JSON of each. */
export interface StartedTable extends Pick<
  TableRow,
  'code' | 'game' | 'secret' | 'is_sealed' | 'wake_at' | 'updated_at' | 'summary'
> {
  readonly events: readonly string[];
  readonly owners: readonly PlayerId[];
}

/** One event of a tournament, and all that is stored with it or not at all. */
export interface TournamentWrite extends TournamentRow {
  readonly body: string;
  readonly arrivals: readonly PlayerId[];
  readonly departures: readonly PlayerId[];
  readonly opens: readonly StartedTable[];
  /** The codes of the tables that anyone may see from now on. */
  readonly unseals: readonly string[];
}

export type RoundListing = Pick<TableRow, 'code' | 'n' | 'phase' | 'summary' | 'updated_at'>;

class CodeTaken extends Error {}

export class TournamentStore {
  constructor(private readonly database: Database) {}

  /** False if the event is not next in its log, or if a new code is taken. */
  async append(write: TournamentWrite): Promise<boolean> {
    const { body, arrivals, departures, opens, unseals, ...row } = write;
    const { code, n } = row;
    try {
      return await this.database.db.transaction().execute(async (db) => {
        if (!(await this.#moveOn(db, row))) return false;
        await db.insertInto('tournament_events').values({ code, n, body }).execute();
        for (const player of arrivals)
          await db
            .insertInto('tournament_people')
            .values({ code, player })
            .onConflict((conflict) => conflict.doNothing())
            .execute();
        for (const player of departures)
          await db
            .deleteFrom('tournament_people')
            .where('code', '=', code)
            .where('player', '=', player)
            .execute();
        if (opens.length > 0) await this.#open(db, opens);
        if (unseals.length > 0)
          await db
            .updateTable('tables')
            .set({ is_sealed: 0 })
            .where('code', 'in', eachOf(this.database, unseals))
            .execute();
        return true;
      });
    } catch (error) {
      if (error instanceof CodeTaken) return false;
      throw error;
    }
  }

  /** A JSON array, of this many events at most. Null if there is no such tournament. */
  async eventsAfter(code: string, n: number, count?: number): Promise<string | null> {
    const events = this.database.db.selectFrom('tournament_events').select('body').where('code', '=', code);
    // Event `n` is read too, to tell a log with nothing new from one that is gone.
    const rows = await events
      .where('n', '>=', n)
      .$if(count !== undefined, (some) => some.where('n', '<=', n + count!))
      .orderBy('n')
      .execute();
    return rows.length === 0
      ? null
      : `[${rows
          .slice(n === 0 ? 0 : 1)
          .map(({ body }) => body)
          .join()}]`;
  }

  /** Those that have something to do by themselves. */
  async due(now: Millis): Promise<string[]> {
    const due = this.database.db.selectFrom('tournaments').select('code').where('wake_at', '<=', now);
    return (await due.orderBy('wake_at').limit(PAGE).execute()).map(({ code }) => code);
  }

  tables(codes: readonly string[]): Promise<RoundListing[]> {
    const tables = this.database.db
      .selectFrom('tables')
      .select(['code', 'n', 'phase', 'summary', 'updated_at']);
    return tables.where('code', 'in', eachOf(this.database, codes)).execute();
  }

  /** Those that any of these ids organises or plays in: unfinished ones first, then the latest first. */
  of(ids: readonly PlayerId[]): Promise<TournamentRow[]> {
    const { db } = this.database;
    return db
      .selectFrom('tournaments')
      .selectAll()
      .where('code', 'in', db.selectFrom('tournament_people').select('code').where('player', 'in', ids))
      .orderBy(sql`phase = 'over'`)
      .orderBy('updated_at', 'desc')
      .limit(LISTED)
      .execute();
  }

  /** Deletes some of those that have not changed since these times. Their tables expire as any others do. */
  expire(unstartedBefore: Millis, anyBefore: Millis | null): Promise<void> {
    const isOld = sql<boolean>`(phase = 'lobby' and updated_at < ${unstartedBefore} or updated_at < ${anyBefore ?? 0})`;
    return this.database.db.transaction().execute(async (db) => {
      const some = db.selectFrom('tournaments').select('code').where(isOld).limit(PAGE);
      const gone = await db
        .deleteFrom('tournaments')
        .where('code', 'in', some)
        .where(isOld)
        .returning('code')
        .execute();
      const codes = eachOf(
        this.database,
        gone.map(({ code }) => code),
      );
      await db.deleteFrom('tournament_events').where('code', 'in', codes).execute();
      await db.deleteFrom('tournament_people').where('code', 'in', codes).execute();
    });
  }

  /** Of two servers that write the same number, the second waits for the row, and then finds it changed. */
  async #moveOn(db: Kysely<Schema>, row: TournamentRow): Promise<boolean> {
    const moved =
      row.n === 1
        ? db
            .insertInto('tournaments')
            .values(row)
            .onConflict((conflict) => conflict.doNothing())
            .returning('code')
        : db
            .updateTable('tournaments')
            .set(row)
            .where('code', '=', row.code)
            .where('n', '=', row.n - 1)
            .returning('code');
    return (await moved.execute()).length > 0;
  }

  async #open(db: Kysely<Schema>, tables: readonly StartedTable[]): Promise<void> {
    const list = (rows: readonly unknown[][]): RawBuilder<unknown> =>
      this.database.elements(JSON.stringify(rows));
    const rows = tables.map((t) => [
      t.code,
      t.game,
      t.secret,
      t.summary,
      t.events.length,
      t.wake_at,
      t.updated_at,
      t.is_sealed,
    ]);
    // SQLite needs the `where` to read `on conflict` as part of the insert.
    const inserted = await sql`
      insert into tables (code, game, secret, summary, n, public_up_to, wake_at, updated_at, is_sealed,
        phase, vacancies, held, held_until)
      select value ->> 0, value ->> 1, value ->> 2, value ->> 3, ${whole(4)}, ${whole(4)}, ${whole(5)}, ${whole(6)},
        ${whole(7)}, 'playing', 0, 0, 0
      from ${list(rows)} as item where true
      on conflict do nothing returning code`.execute(db);
    if (inserted.rows.length < tables.length) throw new CodeTaken();
    const events = tables.flatMap(({ code, events }) => events.map((body, index) => [code, index + 1, body]));
    await sql`
      insert into events (code, n, body)
      select value ->> 0, ${whole(1)}, value ->> 2 from ${list(events)} as item`.execute(db);
    await replaceOwners(this.database, db, tables);
  }
}
