// How long everyone else's moves take beside each careless client, and just before it comes.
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

async function beside(name: string, tables: number) {
  const metricsPort = await freePort();
  const server = await startTablee({ args: ['--metrics-port', `${metricsPort}`] });
  const stopBot = await watchOrdinaryBot(server.url);
  const crowd = await gather(server, tables);
  await crowd.play(10, 1000);
  const quiet = await crowd.play(10, 2000);
  const stop = await startCareless(name, server.url);
  const { p99, longest } = await crowd.play(10, 2000);
  console.log(`${name}: ${await stop()}`);
  const [waits, fallbacks] = [await stopBot(), await botFallbacks(metricsPort)];
  await crowd.checkRecords();
  crowd.leave();
  await server.stop();
  return { quiet: quiet.p99, p99, longest, botWait: waits.at(-1)!, fallbacks: fallbacks.usual };
}

export async function besideCareless(tables: number) {
  const names = Object.keys(CARELESS);
  const runs = [];
  for (const name of names) runs.push(await beside(name, tables));
  const quiet = centile(
    runs.map((run) => run.quiet),
    0.5,
  );
  console.log(
    `${tables} tables, each moving every 2 s. The median quiet run's 99th centile is ${round(quiet)} ms.`,
  );
  const rows = runs.map((run, index) => [
    names[index],
    {
      'quiet ms': round(run.quiet),
      '99th centile ms': round(run.p99),
      '÷ median quiet': round(run.p99 / quiet),
      'longest ms': round(run.longest),
      "a bot's longest wait ms": run.botWait,
      'its fallbacks': run.fallbacks,
    },
  ]);
  console.table(Object.fromEntries(rows));
}
