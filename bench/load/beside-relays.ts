// The same games on Tablée, on a bare Socket.IO relay, and on one that syncs each move to a file.
import { gather } from './crowd.ts';
import { centile, round } from './figures.ts';
import { startRelay, type Target } from './targets.ts';

/** A game of four has 72 moves. */
async function measure(target: Target, tables: number): Promise<Record<string, number>> {
  const empty = await target.memory();
  const crowd = await gather(target, tables);
  await crowd.play(10, 1000);
  const steady = await crowd.play(10, 2000);
  const flatOut = await crowd.play(40, 0);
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

/** The three take turns, since the machine's pace drifts. */
export async function besideRelays(start: () => Promise<Target>, tables: number, turns: number) {
  const starters = [start, () => startRelay(), () => startRelay({ syncs: true })];
  const runs = starters.map((): Record<string, number>[] => []);
  for (let turn = 0; turn < turns; turn++)
    for (const [index, starter] of starters.entries())
      runs[index]!.push(await measure(await starter(), tables));

  console.log(`${tables} tables of 4 sockets, each moving every 2 s, then flat out. Nothing was lost.`);
  console.log(`Medians of ${turns} turns.`);
  const rows = Object.keys(runs[0]![0]!).map((name) => {
    const [ours, bare, syncing] = runs.map((figures) =>
      centile(
        figures.map((run) => run[name]!),
        0.5,
      ),
    );
    const beside = bare &&
      syncing && {
        'bare relay': round(bare),
        '÷ bare': round(ours! / bare),
        'syncing relay': round(syncing),
        '÷ syncing': round(ours! / syncing),
      };
    return [name, { Tablée: round(ours!), ...(beside || {}) }];
  });
  console.table(Object.fromEntries(rows));
}
