import { sql, type Kysely, type RawBuilder } from 'kysely';
import { queueNotifications, type NewNotification } from './push/notification-store.ts';
import type { Database, TableStatus, Schema } from './schema.ts';
import { eachOf } from './each-of.ts';

/** One event, and what it changes beside the log. */
export interface EventWrite extends TableStatus {
  readonly code: string;
  /** The event's JSON. */
  readonly body: string;
  /** Everyone who has a seat. Null where that has not changed. */
  readonly owners: readonly string[] | null;
  readonly notifications?: readonly NewNotification[];
}

/** The whole number at this place of a row of `Database.elements`. */
export const whole = (index: number): RawBuilder<number> => sql.raw(`cast(value ->> ${index} as bigint)`);

// In the order of their codes, so that two servers' batches cannot wait for each other.
async function addEvents(
  database: Database,
  db: Kysely<Schema>,
  writes: readonly EventWrite[],
): Promise<string[]> {
  const list = database.elements(JSON.stringify(writes.map(({ code, n, body }) => [code, n, body])));
  const { rows } = await sql<{ code: string }>`
    insert into events (code, n, body)
    select value ->> 0, ${whole(1)}, value ->> 2 from ${list} as item
    where (select n from tables where code = value ->> 0) = ${whole(1)} - 1
    order by 1
    on conflict do nothing returning code`.execute(db);
  return rows.map(({ code }) => code);
}

async function updateStatuses(
  database: Database,
  db: Kysely<Schema>,
  writes: readonly EventWrite[],
): Promise<void> {
  const values = writes.map((write) => {
    const { code, n, phase, public_up_to, wake_at, updated_at, vacancies, listed_until, summary } = write;
    return [code, n, phase, public_up_to, wake_at, updated_at, vacancies, listed_until, summary];
  });
  // A player who sits uses up a seat that was held.
  await sql`
    update tables set n = ${whole(1)}, phase = value ->> 2, public_up_to = ${whole(3)}, wake_at = ${whole(4)},
      updated_at = ${whole(5)}, vacancies = ${whole(6)}, listed_until = ${whole(7)},
      summary = value ->> 8,
      held = case when held > 0 and ${whole(6)} < vacancies then held - 1 else held end
    from ${database.elements(JSON.stringify(values))} as item
    where code = value ->> 0`.execute(db);
}

export async function replaceOwners(
  database: Database,
  db: Kysely<Schema>,
  writes: readonly Pick<EventWrite, 'code' | 'owners'>[],
): Promise<void> {
  const changed = writes.filter(({ owners }) => owners !== null);
  if (changed.length === 0) return;
  const codes = eachOf(
    database,
    changed.map(({ code }) => code),
  );
  const seats = changed.flatMap(({ code, owners }) => owners!.map((owner) => [code, owner]));
  await sql`delete from seats where code in ${codes}`.execute(db);
  await sql`
    insert into seats (code, player)
    select value ->> 0, value ->> 1 from ${database.elements(JSON.stringify(seats))} as item`.execute(db);
}

/** Commits writes of different tables together. Returns the codes of those that were next in their log. */
export function append(database: Database, writes: readonly EventWrite[]): Promise<string[]> {
  return database.db.transaction().execute(async (db) => {
    const codes = await addEvents(database, db, writes);
    const accepted = new Set(codes);
    const stored = writes.filter(({ code }) => accepted.has(code));
    if (stored.length > 0) await updateStatuses(database, db, stored);
    await replaceOwners(database, db, stored);
    await queueNotifications(
      database,
      db,
      stored.flatMap(({ notifications }) => notifications ?? []),
    );
    return codes;
  });
}
