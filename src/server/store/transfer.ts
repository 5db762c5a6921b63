import { sql } from 'kysely';
import type { Database, Schema } from './schema.ts';

const PAGE = 500;
/** These describe the database and its running servers, not what they keep. */
const LEFT_BEHIND: readonly string[] = ['schema_version', 'nodes', 'presence'] satisfies (keyof Schema)[];

/** Copies all that SQLite keeps into PostgreSQL, all or none. A row that is already there refuses the whole. */
export async function transfer(
  source: Database,
  target: Database,
): Promise<{ tables: number; events: number }> {
  const { rows: names } = await sql<{ name: string }>`
    select name from sqlite_schema where type = 'table' and name not like 'sqlite%' order by rowid`.execute(
    source.db,
  );
  return target.db.transaction().execute(async (db) => {
    const copied = new Map<string, number>();
    for (const { name } of names.filter(({ name }) => !LEFT_BEHIND.includes(name))) {
      const table = sql.table(name);
      for (let after = 0; ;) {
        const { rows } = await sql<{ _place: number }>`
          select rowid as _place, * from ${table} where rowid > ${after} order by rowid limit ${PAGE}`.execute(
          source.db,
        );
        if (rows.length === 0) break;
        await sql`
          insert into ${table}
          select * from json_populate_recordset(null::${table}, ${JSON.stringify(rows)})`.execute(db);
        copied.set(name, (copied.get(name) ?? 0) + rows.length);
        after = rows.at(-1)!._place;
      }
    }
    return { tables: copied.get('tables') ?? 0, events: copied.get('events') ?? 0 };
  });
}
