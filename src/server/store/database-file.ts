// Tells a first start from a database that has been lost.
import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { isDamage, openFile, rowsOf, type SqliteFile } from './libsql.ts';
import { EMPTIED, MISSING, NOT_OURS } from './failures.ts';
import { VERSION_TABLE } from './schema.ts';

const SMALLEST_PAGE = 512;

/** SQLite would take such a file for a new database, and delete its write-ahead log. */
export const isEmptied = (path: string): boolean => statSync(path).size < SMALLEST_PAGE;

/** Opens a database of ours. It creates nothing, and changes nothing in a file that it refuses. */
export function openExisting(path: string): SqliteFile {
  if (isEmptied(path)) throw new Error(EMPTIED);
  const file = openFile(path);
  try {
    if (rowsOf(file, "select 1 from sqlite_schema where name = 'schema_version'").length > 0) return file;
    throw new Error(NOT_OURS);
  } catch (error) {
    file.close();
    throw isDamage(error) ? new Error(NOT_OURS) : error;
  }
}

/** The file gets its name only once it is whole, so a crash during the first start leaves none that looks emptied. */
export function createIfNew(path: string): void {
  if (existsSync(path)) return;
  if (existsSync(`${path}-wal`)) throw new Error(MISSING);
  const draft = `${path}.new`;
  for (const leftover of [draft, `${draft}-journal`]) rmSync(leftover, { force: true });
  const file = openFile(draft);
  try {
    file.exec(VERSION_TABLE);
  } finally {
    file.close();
  }
  renameSync(draft, path);
}
