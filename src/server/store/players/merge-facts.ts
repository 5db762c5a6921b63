import { sql, type Kysely } from 'kysely';
import { SYNC_FACTS } from '../../../protocol/me.ts';
import type { Database, Schema } from '../schema.ts';
import { changesTo, firstPage, recordWrite, writeChanges, type Size, type StoredFact } from './facts.ts';
import type { PlayerRow } from './schema.ts';

/** Moves the facts of `from` into those of `into`, and gives the latter's new row. It costs what `from` holds. */
export async function mergeFacts(
  database: Database,
  db: Kysely<Schema>,
  from: PlayerRow,
  into: PlayerRow,
): Promise<PlayerRow> {
  const held = sql`facts as held where held.fact_set = ${into.fact_set} and held.key = facts.key`;
  const moving = sql`facts where fact_set = ${from.fact_set}`;

  // Which of two values wins is not a matter of the database's collation, so those are read and compared here.
  const { rows: contested } = await sql<{ key: string; bytes: number }>`
    select key, bytes from ${moving} and (
      select facts.version > held.version or (facts.version = held.version and facts.body <> held.body)
      from ${held})`.execute(db);
  let row = into;
  for (let done = 0; done < contested.length;) {
    const keys = firstPage(contested.slice(done, done + SYNC_FACTS)).map(({ key }) => [key]);
    const { rows } = await sql<StoredFact>`
      select key, version, bytes, body from ${moving}
      and key in (select value ->> 0 from ${database.elements(JSON.stringify(keys))} as item)`.execute(db);
    row = await writeChanges(database, db, row, await changesTo(database, db, row.fact_set, rows));
    done += keys.length;
  }

  await sql`delete from ${moving} and (select true from ${held})`.execute(db);
  const { rows } = await sql<Size>`
    select count(*) as facts, coalesce(sum(bytes), 0) as bytes from ${moving}`.execute(db);
  await sql`
    update facts set fact_set = ${row.fact_set}, n = n + ${row.head} where fact_set = ${from.fact_set}`.execute(
    db,
  );
  await db.deleteFrom('fact_writes').where('fact_set', '=', from.fact_set).execute();
  return recordWrite(db, row, rows[0]!.facts === 0 ? 0 : from.head, rows[0]!);
}
