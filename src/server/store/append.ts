import { sql, type Kysely, type RawBuilder } from 'kysely';
import type { Database, Progress, Schema } from './schema.ts';

/** One event, and what it changes beside the log. */
export interface Entry extends Progress {
  readonly code: string;
  /** The event's JSON. */
  readonly body: string;
  /** Everyone who has a seat. Null where that has not changed. */
  readonly owners: readonly string[] | null;
}

const whole = (index: number): RawBuilder<number> => sql.raw(`cast(value ->> ${index} as bigint)`);

// In the order of their codes, so that two servers' batches cannot wait for each other.
async function addEvents(
  database: Database,
  db: Kysely<Schema>,
  entries: readonly Entry[],
): Promise<string[]> {
  const list = database.elements(JSON.stringify(entries.map(({ code, n, body }) => [code, n, body])));
  const { rows } = await sql<{ code: string }>`
    insert into events (code, n, body)
    select value ->> 0, ${whole(1)}, value ->> 2 from ${list} as entry
    where (select n from tables where code = value ->> 0) = ${whole(1)} - 1
    order by 1
    on conflict do nothing returning code`.execute(db);
  return rows.map(({ code }) => code);
}

async function moveOn(database: Database, db: Kysely<Schema>, entries: readonly Entry[]): Promise<void> {
  const values = entries.map((entry) => {
    const { code, n, phase, public_up_to, wake_at, updated_at, vacancies, listed_until, summary } = entry;
    return [code, n, phase, public_up_to, wake_at, updated_at, vacancies, listed_until, summary];
  });
  // A player who sits uses up a seat that was held.
  await sql`
    update tables set n = ${whole(1)}, phase = value ->> 2, public_up_to = ${whole(3)}, wake_at = ${whole(4)},
      updated_at = ${whole(5)}, vacancies = ${whole(6)}, listed_until = ${whole(7)},
      summary = value ->> 8,
      held = case when held > 0 and ${whole(6)} < vacancies then held - 1 else held end
    from ${database.elements(JSON.stringify(values))} as entry
    where code = value ->> 0`.execute(db);
}

export async function seatOwners(
  database: Database,
  db: Kysely<Schema>,
  entries: readonly Pick<Entry, 'code' | 'owners'>[],
): Promise<void> {
  const changed = entries.filter(({ owners }) => owners !== null);
  if (changed.length === 0) return;
  const codes = database.elements(JSON.stringify(changed.map(({ code }) => [code])));
  const seats = changed.flatMap(({ code, owners }) => owners!.map((owner) => [code, owner]));
  await sql`delete from seats where code in (select value ->> 0 from ${codes} as entry)`.execute(db);
  await sql`
    insert into seats (code, player)
    select value ->> 0, value ->> 1 from ${database.elements(JSON.stringify(seats))} as entry`.execute(db);
}

/** Commits entries of different tables together. Returns the codes of those that were next in their log. */
export function append(database: Database, entries: readonly Entry[]): Promise<string[]> {
  return database.db.transaction().execute(async (db) => {
    const codes = await addEvents(database, db, entries);
    const accepted = new Set(codes);
    const stored = entries.filter(({ code }) => accepted.has(code));
    if (stored.length > 0) await moveOn(database, db, stored);
    await seatOwners(database, db, stored);
    return codes;
  });
}
