import { createRequire } from 'node:module';
import type Libsql from 'libsql';
import { NO_SQLITE } from './failures.ts';

export type SqliteFile = Libsql.Database;

/** libsql is native code that some systems lack, so it is loaded only once a file is opened. */
function loadLibsql(): typeof Libsql {
  try {
    return createRequire(import.meta.url)('libsql') as typeof Libsql;
  } catch (error) {
    throw Object.assign(new Error(NO_SQLITE), { reason: (error as Error).message.split('\n')[0] });
  }
}

/**
 * Creates the file if it is missing. `timeout` is how long to wait for another process's lock. Never bind a boolean:
 * libsql would end the process.
 */
export function openFile(path: string, timeout = 5000): SqliteFile {
  return new (loadLibsql())(path, { timeout });
}

export function rowsOf<Row extends unknown[]>(file: SqliteFile, query: string): Row[] {
  return file.prepare(query).raw().all() as Row[];
}

const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** libsql ends the process on text that is not UTF-8. So text that may be damaged is selected as a blob, for this. */
export function textOf(blob: unknown): string {
  try {
    return UTF8.decode(blob as ArrayBuffer);
  } catch {
    throw Object.assign(new Error('stored text is not UTF-8'), { code: 'SQLITE_CORRUPT' });
  }
}

const hasCode = (pattern: RegExp) => (error: unknown) =>
  pattern.test((error as NodeJS.ErrnoException).code ?? '');

export const isLocked = hasCode(/^SQLITE_(BUSY|LOCKED)/);
export const isDamage = hasCode(/^SQLITE_(CORRUPT|NOTADB)/);
/** A quota or a limit on the size of files gives the second. */
export const isOutOfSpace = hasCode(/^SQLITE_(FULL|IOERR_WRITE)$/);
