import { existsSync } from 'node:fs';
import { access, mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import Libsql from 'libsql';
import { IN_USE, NEWER_DATABASE, NOT_OURS, SCHEMA_VERSION } from './schema.ts';

/** Returns how many tables it holds. */
function inspect(path: string): number {
  let file: Libsql.Database | undefined;
  const first = (query: string): unknown =>
    ((file ??= new Libsql(path)).prepare(query).raw().all() as unknown[][])[0]?.[0];
  try {
    const version = first('select version from schema_version');
    if (typeof version === 'number' && version > SCHEMA_VERSION) throw new Error(NEWER_DATABASE);
    if (typeof version !== 'number' || first('pragma integrity_check') !== 'ok') throw new Error(NOT_OURS);
    return first('select count(*) from tables') as number;
  } catch (error) {
    throw (error as Error).message === NEWER_DATABASE ? error : new Error(NOT_OURS);
  } finally {
    file?.close();
  }
}

/** Writes the database as it is at one moment, while a server may go on writing to it. Never overwrites. */
async function copy(source: string, target: string): Promise<void> {
  const draft = `${target}.part`;
  const handle = await open(draft, 'w', 0o600).catch((error: object) => {
    throw Object.assign(error, { path: target });
  });
  try {
    if (existsSync(target)) throw Object.assign(new Error('It exists.'), { code: 'EEXIST', path: target });
    const file = new Libsql(source, { timeout: 5000 });
    try {
      file.exec(`vacuum into '${draft.replaceAll("'", "''")}'`);
    } catch (error) {
      throw /not a database|malformed/.test((error as Error).message) ? new Error(NOT_OURS) : error;
    } finally {
      file.close();
    }
    await handle.sync();
    await handle.close();
    await rename(draft, target);
  } catch (error) {
    await handle.close();
    await rm(draft, { force: true });
    throw error;
  }
}

/** Returns how many tables the backup holds, once it has been read back whole. */
export async function backUp(source: string, target: string): Promise<number> {
  // libsql would create it.
  await access(source);
  await copy(source, target);
  return inspect(target);
}

/** Folds the write-ahead log into the file, which SQLite refuses while another process has it open. */
export function requireStopped(path: string): void {
  const file = new Libsql(path);
  try {
    file.exec('pragma journal_mode = delete');
  } catch (error) {
    // Any other failure means a damaged file, which is the usual reason for a restore.
    if (/locked|busy/i.test((error as Error).message)) throw new Error(IN_USE);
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
  const tables = inspect(backup);
  await mkdir(dirname(target), { recursive: true, mode: 0o700 });
  const previous = existsSync(target)
    ? `${target}.before-${new Date().toISOString().replace(/\W/g, '')}`
    : null;
  if (previous !== null) requireStopped(target);
  const staged = `${target}.restored`;
  await rm(staged, { force: true });
  await copy(backup, staged);
  for (const suffix of ['', '-wal', '-shm']) {
    if (!existsSync(target + suffix)) continue;
    await rename(target + suffix, `${previous ?? `${target}.stray`}${suffix}`);
  }
  await rename(staged, target);
  return { tables, previous };
}
