import { sql, type RawBuilder } from 'kysely';
import type { Database } from './schema.ts';

/** What `in` takes, for any number of values. The statement's text stays the same, so it is prepared once. */
export function eachOf(database: Database, values: readonly string[]): RawBuilder<string> {
  const list = database.elements(JSON.stringify(values.map((value) => [value])));
  return sql`(select value ->> 0 from ${list} as item)`;
}
