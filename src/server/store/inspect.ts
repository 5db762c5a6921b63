import { damagedPage } from './damage.ts';
import { openExisting } from './database-file.ts';
import { isDamage, rowsOf, type SqliteFile } from './libsql.ts';
import { NEWER_DATABASE, NOT_OURS } from './failures.ts';
import { SCHEMA_VERSION } from './schema.ts';

/** Opens a database for as long as `read` takes. */
export function reading<T>(path: string, read: (file: SqliteFile) => T): T {
  const file = openExisting(path);
  try {
    return read(file);
  } catch (error) {
    throw isDamage(error) || /^no such (table|column)/.test((error as Error).message)
      ? new Error(NOT_OURS)
      : error;
  } finally {
    file.close();
  }
}

/** Checks its version, pages and indexes, and returns how many tables it holds. */
export function inspect(file: SqliteFile): number {
  const version = rowsOf(file, 'select version from schema_version')[0]?.[0];
  if (typeof version === 'number' && version > SCHEMA_VERSION) throw new Error(NEWER_DATABASE);
  if (typeof version !== 'number' || damagedPage(file, 'integrity_check') !== null) throw new Error(NOT_OURS);
  return rowsOf<[number]>(file, 'select count(*) from tables')[0]![0];
}
