// The servers under load, each in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Libsql from 'libsql';
import { dice } from '../../src/games/dice/game.ts';
import { playerOf } from '../../src/protocol/player.ts';
import { started } from '../../src/table/testing/test-table.ts';
import { freePort, query, startPostgres, startRedis } from '../../tests/testing/programs.ts';
import { startServer, type ServerOptions } from '../../tests/testing/server.ts';
import { NAMES, ROLL } from './crowd.ts';

export interface Target {
  /** A table's players are dealt out among these. */
  urls: string[];
  /** They all go to one of them instead. */
  isSticky?: boolean;
  isRelay: boolean;
  /** Microseconds on all threads, and on the main one, and in PostgreSQL's statements. */
  time(): Promise<{ cpu: number; busy: number; database?: number }>;
  /** Bytes, after a collection. */
  memory(): Promise<{ heap: number; rss: number }>;
  stop(): Promise<unknown>;
}

/** As `tablee serve` sets it. */
const HEAP_FLAG = '--heap-growing-percent=100';
const NODE = ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href];

async function probe() {
  const port = await freePort();
  const read = async (path: string) => (await fetch(`http://127.0.0.1:${port}/${path}`)).json();
  return { env: { PROBE_PORT: `${port}` }, time: () => read('time'), memory: () => read('memory') };
}

/** With the default limits, as behind a proxy: each table of the crowd has an address of its own. */
export async function startTablee(options: ServerOptions = {}) {
  const { env, ...readers } = await probe();
  const server = await startServer({
    ...options,
    node: [...NODE, ...(options.node ?? [])],
    args: ['--trust-proxy', '127.0.0.1', ...(options.args ?? [])],
    env: { ...options.env, ...env, TABLEE_LOG_LEVEL: 'warn' },
  });
  return { ...server, ...readers, urls: [server.url], isRelay: false };
}

/** Two nodes, whose figures are added. */
export async function startCluster(): Promise<Target> {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const url = await postgres.newDatabase();
  const nodes = await Promise.all(
    [0, 1].map(() => startTablee({ args: ['--database', url, '--redis', redis.url] })),
  );
  async function sum(reading: 'time' | 'memory') {
    const [first, second] = await Promise.all(nodes.map((node) => node[reading]()));
    return Object.fromEntries(Object.keys(first).map((key) => [key, first[key] + second[key]]));
  }
  const busy = 'select 1000 * sum(active_time) as database from pg_stat_database';
  return {
    urls: nodes.map((node) => node.url),
    isRelay: false,
    time: async () => ({ ...(await sum('time')), ...(await query(url, busy))[0] }),
    memory: () => sum('memory'),
    stop: () => Promise.all([...nodes, postgres, redis].map((program) => program.stop())),
  };
}

/** The views of a game like those that the crowd plays, from its first turn. */
async function recordedViews() {
  const players = NAMES.map((name) => playerOf(name));
  const here = await started(dice, players);
  for (const [seat, name] of NAMES.entries()) here.log[1 + seat].name = name;
  await here.restart(0);
  while (here.play().turn.phase === 'opening') await here.next();
  const views = [here.view()];
  while (here.view().phase !== 'over')
    views.push(await here.move(here.play().turn.seat, ROLL).then(here.view));
  return views;
}

export async function startRelay({ syncs = false } = {}): Promise<Target> {
  const folder = mkdtempSync(join(tmpdir(), 'tablee-relay-'));
  const [{ env, ...readers }, port] = [await probe(), await freePort()];
  const child = spawn(
    process.execPath,
    [...NODE, HEAP_FLAG, fileURLToPath(new URL('relay.js', import.meta.url))],
    {
      env: { ...process.env, ...env, PORT: `${port}`, SYNC_TO: syncs ? join(folder, 'messages') : '' },
      stdio: ['pipe', 'pipe', 'inherit'],
    },
  );
  process.on('exit', () => child.kill());
  child.stdin.end(JSON.stringify(await recordedViews()));
  await once(child.stdout, 'data');
  const stop = () =>
    Promise.all([once(child, 'exit'), child.kill()]).then(() => rmSync(folder, { recursive: true }));
  return { urls: [`http://127.0.0.1:${port}/`], isRelay: true, ...readers, stop };
}

/** A data folder that holds about this many copies of a finished game of 43 events, under scattered codes. */
export function folderWith(games: number): string {
  const data = mkdtempSync(join(tmpdir(), 'tablee-'));
  copyFileSync(new URL('../../tests/system/fixtures/tablee-1.db', import.meta.url), join(data, 'tablee.db'));
  const file = new Libsql(join(data, 'tablee.db'));
  const letter = "substr('BCDFGHJKMNPQRSTVWXYZ', 1 + abs(random()) % 20, 1)";
  file.exec(`
    begin;
    create temp table copies (copy text primary key) without rowid;
    with recursive counter (i) as (select 1 union all select i + 1 from counter where i < ${games})
      insert or ignore into copies select ${Array(6).fill(letter).join(' || ')} || '.' from counter;
    insert into tables select copy, game, secret, n, phase, public_up_to, wake_at, updated_at, vacancies, listed_until,
      held, held_until, summary from copies cross join tables where code = 'VCNSBN';
    insert into events select copy, n, body from copies cross join events where code = 'VCNSBN';
    insert into seats select copy, player from copies cross join seats where code = 'VCNSBN';
    commit`);
  file.close();
  return data;
}
