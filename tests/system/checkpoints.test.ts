import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { Checkpoints } from '../../dist/node/server/store/checkpoints.js';
import { openSqlite } from '../../dist/node/server/store/sqlite.js';
import { runNode } from '../testing/process.ts';
import { BIN } from '../testing/tablee.ts';

const BODY = JSON.stringify('x'.repeat(4000));

/** A database that makes no checkpoint by itself. */
async function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'tablee-'));
  const path = join(folder, 'tablee.db');
  const { db, checkpoint } = await openSqlite(path);
  await sql`pragma wal_autocheckpoint = 0`.execute(db);
  await sql`pragma synchronous = off`.execute(db);
  let finish;
  const checkpoints = new Checkpoints(path, () => finish());
  onTestFinished(async () => {
    await checkpoints.stop();
    await db.destroy();
    rmSync(folder, { recursive: true });
  });
  let n = 0;
  return {
    folder,
    db,
    checkpoints,
    checkpoint,
    size: (suffix = '') => statSync(path + suffix).size,
    commit: () => db.insertInto('events').values({ code: 'KXQMRT', n: ++n, body: BODY }).execute(),
    /** Makes a checkpoint due. Settles once the thread has made it, and `last` has run. */
    fold: (last = () => Promise.resolve()) =>
      new Promise((resolve) => {
        finish = () => last().then(() => void setImmediate(resolve));
        for (let commits = 0; commits < 500; commits++) checkpoints.noteCommit();
      }),
  };
}

it('copies the log into the file, so that the log starts again', async () => {
  const { commit, fold, size } = await setUp();
  for (let commits = 0; commits < 100; commits++) await commit();
  const [file, log] = [size(), size('-wal')];
  await fold();
  expect(size() - file).toBeGreaterThan(100 * BODY.length);
  for (let commits = 0; commits < 50; commits++) await commit();
  expect(size('-wal')).toBe(log);
});

it('loses none of the commits that are made meanwhile', async () => {
  const { db, commit, fold, checkpoint } = await setUp();
  let commits = 0;
  for (let round = 0; round < 20; round++) {
    let isFolded = false;
    void fold(checkpoint).then(() => (isFolded = true));
    for (; !isFolded; commits++) await commit().then(() => new Promise((next) => setTimeout(next, 1)));
  }
  // From the file, and not from this connection's cache.
  await sql`pragma wal_checkpoint(truncate)`.execute(db);
  await sql`pragma shrink_memory`.execute(db);
  const found = sql`select count(*) as commits, (select * from pragma_integrity_check) as pages from events`;
  expect((await found.execute(db)).rows).toEqual([{ commits, pages: 'ok' }]);
});

it.runIf(existsSync('/proc/self/fd'))('opens no more files as it goes on', async () => {
  const { fold } = await setUp();
  await fold();
  const open = readdirSync('/proc/self/fd').length;
  for (let round = 0; round < 30; round++) await fold();
  expect(readdirSync('/proc/self/fd').length).toBeLessThanOrEqual(open);
});

// On POSIX, closing any descriptor of a file would end all of the process's locks on it.
it('leaves the database locked when its thread ends', async () => {
  const { folder, checkpoints, commit, fold } = await setUp();
  await commit();
  await fold();
  await checkpoints.stop();
  const backup = join(folder, 'backup.db');
  expect(await runNode([BIN, 'backup', backup, '--data', folder])).toMatchObject({ status: 0 });
  expect((await runNode([BIN, 'restore', backup, '--data', folder])).stderr).toContain('Stop it first');
});

it('goes on after a failure, and stops only once a checkpoint under way has ended', async () => {
  const { checkpoints, fold } = await setUp();
  await new Promise((failed) => void fold(() => (setImmediate(failed), Promise.reject(new Error('full')))));
  let hasEnded = false;
  void fold(async () => void (hasEnded = true));
  await checkpoints.stop();
  expect(hasEnded).toBe(true);
});
