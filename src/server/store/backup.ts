import { existsSync } from 'node:fs';
import { access, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { nodeWorker } from '../../workers/node.ts';
import { isEmptied } from './database-file.ts';
import { lockFolder } from './folder-lock.ts';
import { inspect, reading } from './inspect.ts';
import { isLocked, isOutOfSpace, openFile } from './libsql.ts';
import { IN_USE } from './failures.ts';

/**
 * Writes the database as it is at one moment, while a server may go on writing to it. The copy gets its name only once
 * `check` has passed it. Never overwrites.
 */
async function copy<T>(source: string, target: string, check: (draft: string) => Promise<T>): Promise<T> {
  if (existsSync(target)) throw Object.assign(new Error('It exists.'), { code: 'EEXIST', path: target });
  const draft = `${target}.part`;
  const handle = await open(draft, 'w', 0o600).catch((error: object) => {
    throw Object.assign(error, { path: target });
  });
  try {
    reading(source, (file) => file.exec(`vacuum into '${draft.replaceAll("'", "''")}'`));
    await handle.sync();
    await handle.close();
    const result = await check(draft);
    await rename(draft, target);
    return result;
  } catch (error) {
    await handle.close();
    for (const leftover of [draft, `${draft}-journal`]) await rm(leftover, { force: true });
    throw isOutOfSpace(error) ? Object.assign(error as Error, { code: 'ENOSPC', path: target }) : error;
  }
}

/** libsql keeps a file open for as long as its thread has a statement on it, and Windows renames no open file. */
function checkOnThread(path: string): Promise<number> {
  const thread = nodeWorker<string, number>(new URL('./backup-worker.js', import.meta.url));
  return thread.call(path).finally(() => thread.stop());
}

/** Returns how many tables the backup holds, once it has been read back whole and every log in it replayed. */
export async function backUp(source: string, target: string): Promise<number> {
  await access(source);
  return copy(source, target, checkOnThread);
}

/** Folds the write-ahead log into the file, which SQLite refuses while another process has it open. */
export function requireClosed(path: string): void {
  if (isEmptied(path)) return;
  const file = openFile(path, 0);
  try {
    file.exec('pragma journal_mode = delete');
  } catch (error) {
    // Any other failure means a damaged file, which is the usual reason for a restore.
    if (isLocked(error)) throw new Error(IN_USE);
  } finally {
    file.close();
  }
}

/** Puts a backup in the database's place. What was there is renamed, never deleted. */
export async function restore(
  backup: string,
  target: string,
): Promise<{ tables: number; previous: string | null }> {
  await access(backup);
  const tables = reading(backup, inspect);
  const unlock = await lockFolder(dirname(target));
  try {
    const aside = `${target}.before-${new Date().toISOString().replace(/\W/g, '')}`;
    const previous = existsSync(target) ? aside : null;
    if (previous !== null) requireClosed(target);
    const staged = `${target}.restored`;
    await rm(staged, { force: true });
    await copy(backup, staged, () => Promise.resolve());
    for (const suffix of ['', '-wal', '-shm', '-journal']) {
      if (existsSync(target + suffix)) await rename(target + suffix, aside + suffix);
    }
    await rename(staged, target);
    return { tables, previous };
  } finally {
    unlock();
  }
}
