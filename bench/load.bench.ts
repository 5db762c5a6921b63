// One node under load, beside a bare Socket.IO relay. docs/load.md explains each figure.
// --soak: ten minutes of games starting and ending, and nothing else. --postgres: two nodes, on PostgreSQL and Redis.
import { rmSync } from 'node:fs';
import { gather } from './load/crowd.ts';
import { soak } from './load/soak.ts';
import { folderWith, startCluster, startRelay, startTablee, type Target } from './load/targets.ts';

const has = (flag: string) => process.argv.includes(flag);
const TABLES = has('--quick') ? 100 : 1000;
const STORED = has('--quick') ? 5000 : 50_000;
const round = (value: number) => Number(value.toPrecision(3));

/** A game of four has 72 moves. */
async function measure(target: Target) {
  const empty = await target.memory();
  const crowd = await gather(target, TABLES);
  await crowd.play(6, 1000);
  const steady = await crowd.play(has('--quick') ? 3 : 10, 2000);
  const flatOut = await crowd.play(40, 0);
  const full = await target.memory();
  const lost = target.isRelay ? 0 : await crowd.lost();
  crowd.leave();
  await target.stop();
  if (lost > 0) throw new Error(`${lost} events were shown and not stored.`);
  return {
    'move to all screens, median ms': steady.median,
    'move to all screens, 99th centile ms': steady.p99,
    'CPU µs a move, at that pace': steady.cpu,
    'most moves a second': flatOut.rate,
    'CPU µs a move, flat out': flatOut.cpu,
    'main thread busy µs a move, flat out': flatOut.busy,
    ...(flatOut.database > 0 && { 'PostgreSQL busy µs a move, flat out': flatOut.database }),
    'bytes in a late view': flatOut.viewBytes,
    'heap KB a table, with its sockets': (full.heap - empty.heap) / TABLES / 1000,
    'resident MB': full.rss / 1e6,
  };
}

async function compare(start: () => Promise<Target>) {
  const [relay, tablee] = [await measure(await startRelay()), await measure(await start())];
  console.log(`${TABLES} tables of 4 sockets, each moving every 2 s, then flat out. Nothing was lost.`);
  const rows = Object.entries(tablee).map(([name, ours]) => {
    return [
      name,
      {
        Tablée: round(ours),
        ...(name in relay && { relay: round(relay[name]), ratio: round(ours / relay[name]) }),
      },
    ];
  });
  console.table(Object.fromEntries(rows));
}

/** The same number of moves at the same pace in all, so that only the size differs. */
async function atSize(tables: number, games: number) {
  const data = folderWith(games);
  const server = await startTablee({ data });
  const crowd = await gather(server, tables);
  const each = TABLES / tables;
  await crowd.play(3 * each, 1000 / each);
  const { cpu, median } = await crowd.play(4 * each, 2000 / each);
  const starts = [];
  crowd.leave();
  for (let start = 0; start < 3; start++) {
    await server.kill();
    const from = performance.now();
    await server.restart();
    starts.push(performance.now() - from);
  }
  await server.stop();
  rmSync(data, { recursive: true });
  const start = round(starts.sort((a, b) => a - b)[1]!);
  return {
    tables,
    'stored games': games,
    'CPU µs a move': round(cpu),
    'median ms': round(median),
    'start after a kill, ms': start,
  };
}

if (has('--soak')) {
  await soak(has('--quick') ? 60 : 600);
} else if (has('--postgres')) {
  await compare(startCluster);
} else {
  await compare(startTablee);
  console.table([await atSize(TABLES / 10, STORED / 10), await atSize(TABLES, STORED)]);
}
