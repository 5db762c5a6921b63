import { randomUUID } from 'node:crypto';
import type { Database } from './schema.ts';

/** More than a move writes to SQLite, so that a disk with room for this has room for a move. PostgreSQL compresses it. */
const BALLAST = '0'.repeat(32_768);

/** Rejects unless an event could be stored now. It leaves nothing behind, and nobody sees what it writes. */
export function probe({ db }: Database): Promise<void> {
  const row = { code: randomUUID(), n: 0, body: BALLAST };
  return db.transaction().execute(async (db) => {
    await db.insertInto('events').values(row).execute();
    await db.deleteFrom('events').where('code', '=', row.code).execute();
  });
}
