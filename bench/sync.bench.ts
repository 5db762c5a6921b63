// What syncing costs a player with a long past, on both databases. docs/load.md explains each figure.
// --ten-years: also uploads, reads, merges and deletes ten years of busy daily play.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { listTables, serverInfo } from '../src/client/http.ts';
import { deletePlayer, fetchMe, joinPlayer, makeLinkCode, syncFacts } from '../src/client/me.ts';
import { bytesOf, type Fact } from '../src/progress/fact.ts';
import { SYNC_BYTES, SYNC_FACTS } from '../src/protocol/me.ts';
import { newToken } from '../src/protocol/player.ts';
import { granted } from '../tests/testing/players.ts';
import { findProgram, startPostgres } from '../tests/testing/programs.ts';
import { NO_LIMITS, startServer } from '../tests/testing/server.ts';

const TURNS = process.argv.includes('--quick') ? 200 : 2000;
const env = {
  ...NO_LIMITS,
  TABLEE_SYNC_MEGABYTES_PER_MINUTE: '100000',
  TABLEE_STORED_MEGABYTES_PER_HOUR: '100000',
};
const round = (value: number) => Number(value.toPrecision(3));
const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1]!;

/** Its value does not compress. */
const newFact = (kind: string, bytes: number): Fact => ({
  key: `${kind}/${randomBytes(9).toString('base64url')}`,
  version: 0,
  value: randomBytes(bytes).toString('base64').slice(0, bytes),
});

/** Each day has five games, each a result, a list entry and a record, and twenty solved cards. */
function* days(count: number) {
  for (let day = 0; day < count; day++) {
    for (let game = 0; game < 5; game++)
      yield* [newFact('result', 400), newFact('game', 300), newFact('record', 4000)];
    for (let card = 0; card < 20; card++) yield newFact('result', 150);
  }
}

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  granted(await work());
  return performance.now() - start;
}

async function deviceWith(url: string, all: Iterable<Fact>) {
  const token = newToken();
  let cursor: string | null = null;
  async function sync(facts: Fact[] = []) {
    const answer = granted(await syncFacts(url, token, { cursor, facts }));
    cursor = answer.cursor;
    return answer;
  }
  let [batch, bytes] = [[] as Fact[], 0];
  for (const fact of all) {
    if (batch.length === SYNC_FACTS || bytes + bytesOf(fact) > SYNC_BYTES) {
      await sync(batch);
      [batch, bytes] = [[], 0];
    }
    batch.push(fact);
    bytes += bytesOf(fact);
  }
  await sync(batch);
  return { token, sync };
}

/** Each size has a database of its own, and the two take turns, so that both meet the same noise. */
async function compare(start: () => ReturnType<typeof startServer>) {
  const servers = [await start(), await start()];
  const devices = await Promise.all(
    [100, 10_000].map((length, index) =>
      deviceWith(
        servers[index]!.url,
        Array.from({ length }, () => newFact('result', 400)),
      ),
    ),
  );
  const rows = {};
  for (const [name, turns, news] of [
    ['nothing new', TURNS, () => []],
    ['one new result', 100, () => [newFact('result', 400)]],
  ] as const) {
    const times: number[][] = [[], []];
    for (let turn = 0; turn < 2 * turns; turn++)
      times[turn % 2]!.push(await timed(() => devices[turn % 2]!.sync(news())));
    const [few, many] = times.map(median) as [number, number];
    rows[name] = {
      '100 results, ms': round(few),
      '10,000 results, ms': round(many),
      ratio: round(many / few),
    };
  }
  await Promise.all(servers.map(({ stop }) => stop()));
  return rows;
}

/** Meanwhile it asks for what needs only the event loop, and for what needs the database too. */
async function watched(url: string, work: () => Promise<unknown>) {
  let isDone = false;
  const probes = [serverInfo, listTables].map(async (ask) => {
    let longest = 0;
    for (; !isDone; await sleep(10)) longest = Math.max(longest, await timed(() => ask(url)));
    return round(longest);
  });
  const time = await timed(work).finally(() => (isDone = true));
  return {
    seconds: round(time / 1000),
    'longest wait, ms': await probes[0],
    'with a query, ms': await probes[1],
  };
}

async function tenYears(start: () => ReturnType<typeof startServer>) {
  const { url, stop } = await start();
  const [past, otherPast] = [[...days(3650)], [...days(3650)]];
  const fresh = await deviceWith(url, []);
  let veteran: typeof fresh;
  const join = async (token: string) =>
    joinPlayer(url, token, granted(await makeLinkCode(url, veteran.token)).code);
  const rows = {
    upload: await watched(url, async () => (veteran = await deviceWith(url, past))),
    'link a new device': await watched(url, () => join(fresh.token)),
    'read it all there': await watched(url, async () => {
      while ((await fresh.sync()).hasMore);
    }),
  };
  console.log('Ten years:', granted(await fetchMe(url, fresh.token)).stored);
  const other = await deviceWith(url, otherPast);
  rows['merge with ten other years'] = await watched(url, () => join(other.token));
  rows['delete all twenty'] = await watched(url, () => deletePlayer(url, other.token));
  await stop();
  return rows;
}

const postgres = findProgram('initdb') ? await startPostgres() : null;
if (!postgres) console.log('PostgreSQL is not installed, so only SQLite is measured.');
for (const [name, start] of Object.entries({
  SQLite: () => startServer({ env }),
  ...(postgres && {
    PostgreSQL: async () => startServer({ env, args: ['--database', await postgres.newDatabase()] }),
  }),
})) {
  console.log(`One sync on ${name}, median:`);
  console.table(await compare(start));
  if (process.argv.includes('--ten-years')) console.table(await tenYears(start));
}
await postgres?.stop();
