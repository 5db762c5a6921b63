import { sql } from 'kysely';
import type { Database } from './schema.ts';

const PAGE = 50;
const LOGS = ['tables', 'events', 'seats'] as const;

/** Copies every table into PostgreSQL, all or none. A code that is already there refuses the whole. */
export function transfer(source: Database, target: Database): Promise<{ tables: number; events: number }> {
  return target.db.transaction().execute(async (db) => {
    const copied = { tables: 0, events: 0, seats: 0 };
    for (let after = ''; ;) {
      const page = source.db.selectFrom('tables').select('code').where('code', '>', after).orderBy('code');
      const last = (await page.limit(PAGE).execute()).at(-1)?.code;
      if (last === undefined) return { tables: copied.tables, events: copied.events };
      for (const name of LOGS) {
        const all = source.db.selectFrom(name).selectAll();
        const rows = await all.where('code', '>', after).where('code', '<=', last).execute();
        const table = sql.table(name);
        await sql`
          insert into ${table}
          select * from json_populate_recordset(null::${table}, ${JSON.stringify(rows)})`.execute(db);
        copied[name] += rows.length;
      }
      after = last;
    }
  });
}
