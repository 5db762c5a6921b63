import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Libsql from 'libsql';
import { afterAll, describe, expect, it } from 'vitest';
import { fetchRecord } from '../../src/client/http.ts';
import { playOut } from '../../src/client/play.ts';
import { closeAll, connectTo, granted, newTable, ROLL, soloDice } from '../testing/players.ts';
import { runNode } from '../testing/process.ts';
import { findProgram } from '../testing/programs.ts';
import { NO_LIMITS, startServer } from '../testing/server.ts';
import { BIN } from '../testing/tablee.ts';

const FIXTURE = 'tests/system/fixtures/tablee-3.db';
const PAGE = 4096;
const scratch = fs.mkdtempSync(join(tmpdir(), 'tablee-'));
const servers = [];
afterAll(async () => {
  closeAll();
  await Promise.all(servers.map((server) => server.stop()));
  fs.rmSync(scratch, { recursive: true });
});

const serve = async (options) => servers[servers.push(await startServer(options)) - 1];
const tablee = (...args) => runNode([BIN, ...args]);
const start = (data) => tablee('serve', '--host', '127.0.0.1', '--port', '0', '--data', data);
const refusal = (cause) => ({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
const readiness = async ({ url }) => (await fetch(`${url}readyz`)).status;
const newFolder = () => fs.mkdtempSync(join(scratch, 'data-'));

/** A data folder with the fixture, whose bytes `spoil` has changed. */
function folderWith(spoil: (bytes: Buffer) => unknown = () => undefined) {
  const [data, bytes] = [newFolder(), fs.readFileSync(FIXTURE)];
  spoil(bytes);
  fs.writeFileSync(join(data, 'tablee.db'), bytes);
  return data;
}

function ask(query: string) {
  const file = new Libsql(join(folderWith(), 'tablee.db'));
  return file.prepare(query).raw().get()[0];
}

/** No query reads this page unless someone uses a passkey. */
function wipePasskeys(bytes: Buffer) {
  const page = ask("select rootpage from sqlite_schema where name = 'passkeys'");
  bytes.fill(0xff, (page - 1) * PAGE, page * PAGE);
}

/** Overwrites the start of an event, wherever it lies, and leaves its page sound. */
const overwrite = (events: string, where: string, text: string) => (bytes: Buffer) => {
  const body = ask(`select body from ${events} where ${where}`).slice(0, 60);
  for (let at; (at = bytes.indexOf(body)) >= 0;) bytes.write(text, at, 'latin1');
};
const MOVE = "code = 'VCNSBN' and n = 5";

describe.concurrent('a data folder', () => {
  it('has one server, with backups beside it, and is free again after a kill', async () => {
    const server = await serve({ data: folderWith() });
    const [{ data }, file] = [server, join(scratch, 'beside.db')];
    expect(await start(data)).toEqual(refusal(`Another Tablée is already using ${data}.`));
    expect(await tablee('backup', file, '--data', data)).toMatchObject({ status: 0 });
    for (const command of [
      ['restore', file],
      ['move-to-postgres', '--database', 'postgres://127.0.0.1:1/none'],
    ]) {
      expect(await tablee(...command, '--data', data)).toEqual(refusal('Stop it first'));
    }
    await server.restart();
    expect(await readiness(server)).toBe(200);
  });

  it.each([
    [0, 'has been emptied'],
    [1, 'has been emptied'],
    [3 * PAGE, 'damaged'],
  ])('whose database is cut to %i bytes is refused, and left as it is', async (size, cause) => {
    const data = folderWith();
    fs.truncateSync(join(data, 'tablee.db'), size);
    expect(await start(data)).toEqual(refusal(cause));
    expect(await tablee('backup', join(data, 'backup.db'), '--data', data)).toEqual(refusal(cause));
    expect(fs.statSync(join(data, 'tablee.db')).size).toBe(size);
  });

  it('keeps the write-ahead log of a database that is missing or emptied, even through a restore', async () => {
    const server = await serve({ data: newFolder() });
    await newTable(server.url, 'dice');
    await server.kill();
    const file = join(server.data, 'tablee.db');
    const log = fs.readFileSync(`${file}-wal`);
    fs.rmSync(file);
    expect(await start(server.data)).toEqual(refusal('is missing, but its -wal file'));
    fs.writeFileSync(file, '');
    expect(await start(server.data)).toEqual(refusal('has been emptied'));
    const backup = join(folderWith(), 'tablee.db');
    const { previous } = JSON.parse(
      (await tablee('restore', backup, '--data', server.data, '--json')).stdout,
    );
    expect(fs.readFileSync(`${previous}-wal`).equals(log)).toBe(true);
    await server.restart();
  });

  it('is not spoilt by a crash during its first start', async () => {
    const data = newFolder();
    for (const name of ['tablee.lock', 'tablee.db.new']) fs.writeFileSync(join(data, name), '');
    fs.writeFileSync(join(data, 'tablee.db.new-journal'), 'half written');
    expect(await readiness(await serve({ data }))).toBe(200);
  });
});

describe.concurrent('damage', () => {
  it.for([
    ['a page that nobody has read', wipePasskeys, /is damaged \(.*page/i],
    ['an event', overwrite('events', MOVE, '####'), /is damaged \(the log of VCNSBN/],
  ])('to %s makes the server say that it is not ready, and why', async ([, spoil, cause], { expect }) => {
    const server = await serve({ data: folderWith(spoil) });
    await expect.poll(() => readiness(server)).toBe(503);
    await expect.poll(server.output).toMatch(cause);
  });

  it('to the letters of an event fails its table, and does not end the server', async ({ expect }) => {
    const server = await serve({ data: folderWith(overwrite('events', MOVE, '{"\xff')) });
    expect(await fetchRecord(server.url, 'VCNSBN')).toEqual({ refused: 'storage-failed' });
    expect(await readiness(server)).toBe(503);
    await expect.poll(server.output).toMatch(/is damaged/);
  });

  it.each([
    ['a page', wipePasskeys, 'damaged'],
    ['the text of an event', overwrite('events', MOVE, '\xff\xfe'), 'VCNSBN cannot be read'],
    ['the meaning of an event', overwrite('events', MOVE, '{"m"'), 'VCNSBN cannot be read'],
    ['a games night', overwrite('tournament_events', 'n = 2', '####'), 'cannot be read'],
  ])('to %s fails a backup, which leaves no file', async (_, spoil, cause) => {
    const target = newFolder();
    expect(await tablee('backup', join(target, 'backup.db'), '--data', folderWith(spoil))).toEqual(
      refusal(cause),
    );
    expect(fs.readdirSync(target)).toEqual([]);
  });
});

it.concurrent('writes at most once a second, however often it is asked whether it is ready', async () => {
  const server = await serve({});
  const written = () => fs.statSync(join(server.data, 'tablee.db-wal')).size;
  const [before, startedAt] = [written(), Date.now()];
  for (let asked = 0; asked < 200; asked++) expect(await readiness(server)).toBe(200);
  const seconds = 2 + (Date.now() - startedAt) / 1000;
  expect(written() - before).toBeLessThan(seconds * 16 * PAGE);
});

const prlimit = findProgram('prlimit');

it.runIf(prlimit).concurrent(
  'folds its write-ahead log in when that cannot grow, and refuses no move',
  async () => {
    const server = await serve({ within: [prlimit, '--fsize=600000'], env: NO_LIMITS });
    const player = await connectTo(
      server.url,
      await newTable(server.url, 'dice', { startAt: 1 }, { rounds: 30 }),
    );
    const send = player.send.bind(player);
    player.send = async (action) => granted(await send(action));
    expect((await playOut(player, 'Zoé', 0)).n).toBeGreaterThan(60);
    expect(fs.statSync(join(server.data, 'tablee.db-wal')).size).toBe(600_000);
  },
);

/** Mounts 8 MB of memory on the folder, for the command that follows alone. */
const onSmallDisk = (folder: string) => [
  ...['unshare', '-Urm', 'sh', '-c'],
  ...['mount -t tmpfs -o size=8m tmpfs "$0" && exec "$@"', folder],
];
const canMount = spawnSync('unshare', [...onSmallDisk(scratch).slice(1), 'true']).status === 0;
if (!canMount) console.warn('Skipped: the small disk, which needs unshare and user namespaces.');

describe.runIf(canMount).concurrent('a disk of 8 MB', () => {
  async function serveOnSmallDisk() {
    const data = newFolder();
    const server = await serve({ data, within: onSmallDisk(data), env: NO_LIMITS });
    return { ...server, disk: `/proc/${server.pid()}/root${data}` };
  }

  it('takes a thousand moves, with a small write-ahead log', async () => {
    const server = await serveOnSmallDisk();
    for (let moves = 0; moves < 1000;) {
      const code = await newTable(server.url, 'dice', { startAt: 1 }, { rounds: 30 });
      const player = await connectTo(server.url, code);
      moves += (await playOut(player, 'Zoé', 0)).n;
    }
    expect(server.output()).not.toMatch(/full/);
    expect(fs.statSync(`${server.disk}/tablee.db-wal`).size).toBeLessThan(1_500_000);
  });

  it('makes the server say that it is not ready while it is full, and no longer', async ({ expect }) => {
    const server = await serveOnSmallDisk();
    const player = await soloDice(server.url);
    const filler = `${server.disk}/filler`;
    expect(() => fs.writeFileSync(filler, Buffer.alloc(9_000_000))).toThrow(/ENOSPC/);
    await expect.poll(() => readiness(server)).toBe(503);
    await expect.poll(server.output).toMatch(/disk is full/);
    fs.rmSync(filler);
    await expect.poll(() => readiness(server)).toBe(200);
    expect(await player.send(ROLL)).toEqual({ n: 4 });
  });
});

it.concurrent('says so where libsql cannot load, and blames no database', async () => {
  const arm = `--import=data:text/javascript,Object.defineProperty(process,'arch',{value:'arm64'})`;
  const elsewhere = process.arch === 'arm64' ? arm.replace('arm64', 'x64') : arm;
  const data = folderWith();
  for (const command of [
    ['serve', '--host', '127.0.0.1', '--port', '0'],
    ['backup', join(data, 'backup.db')],
    ['restore', join(data, 'tablee.db')],
  ]) {
    expect(await runNode([elsewhere, BIN, ...command, '--data', data])).toEqual(
      refusal('libsql, the SQLite library, cannot be loaded'),
    );
  }
});
