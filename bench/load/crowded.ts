// As many tables as one node should hold, through a kill.
import { execSync } from 'node:child_process';
import { gather } from './crowd.ts';
import { round } from './figures.ts';
import { startTablee } from './targets.ts';

const OTHER_OPEN_FILES = 200;

export async function crowded(tables: number) {
  const openFiles = Number(execSync('ulimit -n', { encoding: 'utf8' })) || Infinity;
  const server = await startTablee();
  const crowd = await gather(server, tables, openFiles - OTHER_OPEN_FILES);
  await crowd.play(1, 10_000);
  const { median, p99, cpu } = await crowd.play(6, 10_000);
  const { heap, rss } = await server.memory();
  await server.restart();
  await crowd.checkRecords();
  crowd.leave();
  await server.stop();
  console.log(`${tables} tables, each moving every 10 s. After a kill, nothing was lost.`);
  console.table([
    {
      sockets: crowd.sockets,
      'median ms': round(median),
      '99th centile ms': round(p99),
      'CPU µs a move': round(cpu),
      'heap MB': round(heap / 1e6),
      'resident MB': round(rss / 1e6),
    },
  ]);
}
