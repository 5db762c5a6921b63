import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isLocked, openFile, type SqliteFile } from './libsql.ts';
import { IN_USE } from './failures.ts';

/** Lets one of two servers that start together win. */
const PATIENCE = 1000;

/** A connection that is collected as garbage would let go of its lock. */
const held = new Set<SqliteFile>();

/**
 * Creates the data folder, and keeps other servers, restores and moves out of it. Returns a function that unlocks it.
 * The system holds the lock and ends it with the process, so it is never stale. The file itself stays empty.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  // The database holds the secrets of games in progress.
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const file = openFile(join(folder, 'tablee.lock'), PATIENCE);
  try {
    file.exec('pragma journal_mode = memory; begin exclusive');
  } catch (error) {
    file.close();
    throw isLocked(error) ? new Error(IN_USE) : error;
  }
  held.add(file);
  return () => void (held.delete(file) && file.close());
}
