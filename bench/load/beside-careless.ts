// How long everyone else's moves take beside each careless client, and in quiet runs.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from '../../tests/testing/programs.ts';
import { botFallbacks, CARELESS, watchOrdinaryBot } from './careless.ts';
import { gather } from './crowd.ts';
import { centile, round } from './figures.ts';
import { startTablee } from './targets.ts';

async function startCareless(name: string, url: string) {
  const child = fork(new URL('careless-process.ts', import.meta.url), [name, url]);
  const failure = once(child, 'exit').then(() => Promise.reject(new Error(`${name} has stopped.`)));
  const answer = () => Promise.race([once(child, 'message'), failure]);
  await answer();
  return async () => {
    child.send('stop');
    const [tally] = await answer();
    child.disconnect();
    return Object.entries(tally)
      .map(([what, count]) => `${count} ${what}`)
      .join(', ');
  };
}

/** With no name, it is a quiet run. */
async function beside(name: string | null, tables: number) {
  const metricsPort = await freePort();
  const server = await startTablee({ args: ['--metrics-port', `${metricsPort}`] });
  const stopBot = await watchOrdinaryBot(server.url);
  const crowd = await gather(server, tables);
  await crowd.play(6, 1000);
  const stop = name === null ? null : await startCareless(name, server.url);
  const { p99, longest } = await crowd.play(15, 2000);
  console.log(stop ? `${name}: ${await stop()}` : 'quiet');
  const [waits, fallbacks] = [await stopBot(), await botFallbacks(metricsPort)];
  await crowd.checkRecords();
  crowd.leave();
  await server.stop();
  return { name: name ?? 'quiet', p99, longest, botWait: waits.at(-1), fallbacks: fallbacks.usual };
}

/** Quiet runs come first, halfway and last, since the machine's pace drifts. Flags such as --endless-lobby choose clients. */
export async function besideCareless(tables: number) {
  const chosen = Object.keys(CARELESS).filter((name) => process.argv.includes(`--${name.replace(' ', '-')}`));
  const names = chosen.length > 0 ? chosen : Object.keys(CARELESS);
  const half = names.length >> 1;
  const runs = [];
  for (const name of [null, ...names.slice(0, half), null, ...names.slice(half), null])
    runs.push(await beside(name, tables));
  const quiet = centile(
    runs.filter(({ name }) => name === 'quiet').map(({ p99 }) => p99),
    0.5,
  );
  console.log(`${tables} tables, each moving every 2 s, and one table of strong bots. Nothing was lost.`);
  console.table(
    runs.map(({ name, p99, longest, botWait, fallbacks }) => ({
      beside: name,
      '99th centile ms': round(p99),
      '÷ median quiet run': round(p99 / quiet),
      'longest ms': round(longest),
      "bots' longest wait ms": botWait,
      'their fallbacks': fallbacks,
    })),
  );
}
