// What Redis sends to each of two nodes, when each table's players are all on one of them.
import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres, startRedis } from '../../tests/testing/programs.ts';
import { gather } from './crowd.ts';
import { startTablee } from './targets.ts';

const MOVES = 5;

/** Stands between a node and Redis, and counts what is published to the node. */
async function startCounter(redis: string) {
  const counter = { messages: 0, url: '' };
  const proxy = createServer((node) => {
    const upstream = connect(Number(new URL(redis).port), '127.0.0.1');
    node.pipe(upstream).pipe(node);
    for (const socket of [node, upstream]) socket.on('error', () => undefined);
    createInterface(upstream)
      .on('line', (line) => (counter.messages += Number(line === 'message')))
      .on('error', () => undefined);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  counter.url = `redis://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return counter;
}

export async function redisMessages(tables: number) {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const database = await postgres.newDatabase();
  const counters = await Promise.all([0, 1].map(() => startCounter(redis.url)));
  const nodes = await Promise.all(
    counters.map(({ url }) => startTablee({ args: ['--database', database, '--redis', url] })),
  );
  const crowd = await gather({ ...nodes[0]!, urls: nodes.map(({ url }) => url), isSticky: true }, tables);
  await crowd.play(1, 2000);
  await sleep(500);
  for (const counter of counters) counter.messages = 0;
  await crowd.play(MOVES, 2000);
  await sleep(500);
  console.table(
    counters.map(({ messages }) => ({
      'moves on the site': MOVES * tables,
      "moves at the node's tables": (MOVES * tables) / nodes.length,
      'messages from Redis': messages,
    })),
  );
  crowd.leave();
  await Promise.all([...nodes, postgres, redis].map((program) => program.stop()));
}
