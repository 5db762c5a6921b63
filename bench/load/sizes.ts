// Whether a move or a start costs more on a server that holds more.
import { rmSync } from 'node:fs';
import { gather } from './crowd.ts';
import { centile, round } from './figures.ts';
import { folderWith, startTablee } from './targets.ts';

/** Each table moves `haste` times as often, so that only the size differs. */
async function atSize(tables: number, games: number, haste: number) {
  const data = folderWith(games);
  const server = await startTablee({ data });
  const crowd = await gather(server, tables);
  await crowd.play(3 * haste, 1000 / haste);
  const { cpu, median } = await crowd.play(4 * haste, 2000 / haste);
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
  return {
    tables,
    'stored games': games,
    'CPU µs a move': round(cpu),
    'median ms': round(median),
    'start after a kill, ms': round(centile(starts, 0.5)),
  };
}

export async function atTwoSizes(tables: number, games: number) {
  console.table([await atSize(tables / 10, games / 10, 10), await atSize(tables, games, 1)]);
}
