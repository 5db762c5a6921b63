// The same games on one node and on two, on a bare Socket.IO relay, and on one that syncs each move to a file.
import { gather } from './crowd.ts';
import { round } from './figures.ts';
import { startCluster, startRelay, startTablee, type Target } from './targets.ts';

/** A game of four has 72 moves. */
async function measure(target: Target, tables: number): Promise<Record<string, number>> {
  const empty = await target.memory();
  const crowd = await gather(target, tables);
  await crowd.play(8, 1000);
  // Long enough to hold the server's major collections in their true share.
  const steady = await crowd.play(30, 2000);
  const flatOut = await crowd.play(30, 0);
  const full = await target.memory();
  if (!target.isRelay) await crowd.checkRecords();
  crowd.leave();
  await target.stop();
  return {
    'move to all screens, median ms': steady.median,
    'move to all screens, 99th centile ms': steady.p99,
    'CPU µs a move, at that pace': steady.cpu,
    'most moves a second': flatOut.rate,
    'CPU µs a move, flat out': flatOut.cpu,
    'main thread busy µs a move, flat out': flatOut.busy,
    ...(flatOut.database > 0 && { 'PostgreSQL busy µs a move, flat out': flatOut.database }),
    'bytes in a late view': flatOut.viewBytes,
    'heap KB a table, with its sockets': (full.heap - empty.heap) / tables / 1000,
    'resident MB': full.rss / 1e6,
  };
}

export async function besideRelays(tables: number) {
  const bare = await measure(await startRelay(), tables);
  const ours = await measure(await startTablee(), tables);
  const syncing = await measure(await startRelay({ syncs: true }), tables);
  console.log(`${tables} tables of 4 sockets, each moving every 2 s, then flat out. Nothing was lost.`);
  const rows = Object.keys(ours).map((name) => [
    name,
    {
      Tablée: round(ours[name]!),
      'bare relay': round(bare[name]!),
      '÷ bare': round(ours[name]! / bare[name]!),
      'syncing relay': round(syncing[name]!),
      '÷ syncing': round(ours[name]! / syncing[name]!),
    },
  ]);
  console.table(Object.fromEntries(rows));
}

export async function onTwoNodes(tables: number) {
  const figures = Object.entries(await measure(await startCluster(), tables));
  console.log(
    `${tables} tables on two nodes, with each table's players split between them. Nothing was lost.`,
  );
  console.table(Object.fromEntries(figures.map(([name, value]) => [name, { 'both nodes': round(value) }])));
}
