// A room of 200 on one node, beside a bare Socket.IO relay, and seating beside random seating. docs/load.md explains it.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { seededRandom, shuffled } from '../src/table/random.ts';
import { TABLES, testEvening } from '../src/tournament/testing/test-evening.ts';
import { openEvening, until } from '../tests/testing/evening.ts';
import { granted } from '../tests/testing/players.ts';
import { NO_LIMITS } from '../tests/testing/server.ts';
import { startRelay, startTablee } from './load/targets.ts';

const PHONES = 200;
/** Of each kind. */
const ROUNDS = process.argv.includes('--quick') ? 2 : 5;
const KINDS = ['dice', 'ubongo'].flatMap((game) =>
  ['tables', 'duplicate'].map((format) => ({ game, format })),
);
/** For each side to come to rest before the other is timed. */
const REST = 1500;

const round = (value: number) => Number(value.toPrecision(3));
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;
const many = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

async function relayRoom() {
  const relay = await startRelay();
  const dial = () => io(relay.urls[0], { auth: { code: 'ROOM' }, transports: ['websocket'], forceNew: true });
  const sockets = many(PHONES + 1, dial);
  await Promise.all(sockets.map((socket) => once(socket, 'connect')));
  return {
    async reachAll() {
      const reached = Promise.all(sockets.slice(1).map((socket) => once(socket, 'view')));
      const from = performance.now();
      sockets[0]!.emit('start', {}, () => undefined);
      await reached;
      return performance.now() - from;
    },
    stop: () => (sockets.forEach((socket) => socket.close()), relay.stop()),
  };
}

async function startOfRounds() {
  const [server, relay] = [await startTablee({ env: NO_LIMITS }), await relayRoom()];
  const evening = await openEvening(server.url, { rounds: many(ROUNDS, () => KINDS).flat() });
  const phones = await Promise.all(many(PHONES, (n) => evening.join(`Player ${n}`)));
  const runs = [];
  for (const { key, game, format } of evening.organiser.view.rounds) {
    await sleep(REST);
    const bare = await relay.reachAll();
    await sleep(REST);
    const boards = phones.map(async (phone) => {
      const table = (await until(phone, ({ place }) => place.table)).openTable();
      return until(table, ({ view }) => view);
    });
    const from = performance.now();
    void evening.organiser.send({ type: 'start-round', round: key });
    const tables = await Promise.all(boards);
    const board = performance.now() - from;
    await Promise.all(tables.map((table) => until(table, ({ status }) => status === 'connected')));
    runs.push({ kind: `${game}, ${format}`, bare, board, connected: performance.now() - from });
    granted(await evening.organiser.send({ type: 'end-round', round: key }));
    await Promise.all(phones.map((phone) => until(phone, ({ place }) => !place.table)));
    tables.forEach((table) => table.close());
  }
  evening.close();
  await Promise.all([server.stop(), relay.stop()]);

  const row = (some) => {
    const [board, bare, connected] = ['board', 'bare', 'connected'].map((time) =>
      median(some.map((run) => run[time])),
    );
    return {
      'last board, ms': round(board),
      'relay, ms': round(bare),
      ratio: round(board / bare),
      'last table socket, ms': round(connected),
    };
  };
  const kinds = [...new Set(runs.map(({ kind }) => kind))].map((kind) => [
    kind,
    row(runs.filter((run) => run.kind === kind)),
  ]);
  console.log(`From the start of a round to the last of ${PHONES} phones: medians of ${ROUNDS}.`);
  console.table(
    Object.fromEntries([
      ...kinds,
      ['all rounds', row(runs)],
      ['the first round, cold', row(runs.slice(0, 1))],
    ]),
  );
}

/** Over an evening of five rounds, in which skill decides most games. */
function meetings(size: number, seed: string) {
  const random = seededRandom(seed);
  const evening = testEvening(Array(5).fill(TABLES), { seed });
  evening.join(...many(size, String));
  const pairs = { ours: [], random: [] };
  for (let played = 0; played < 5; played++) {
    const points = new Map(evening.view().standings.map(({ name, points }) => [name, points]));
    evening.start();
    const ours = evening.state.rounds[played].tables.map(({ seats }) => seats.map(({ owner }) => owner));
    const hat = shuffled(ours.flat(), random);
    for (const [way, tables] of Object.entries({
      ours,
      random: ours.map(({ length }) => hat.splice(0, length)),
    })) {
      for (const table of tables) {
        for (const a of table) {
          for (const b of table.filter((b) => a < b))
            pairs[way].push({ who: `${a} ${b}`, gap: Math.abs(points.get(a) - points.get(b)) });
        }
      }
    }
    evening.score((name) => Number(name) + random.below(size));
  }
  const repeats = (met) => met.length - new Set(met.map(({ who }) => who)).size;
  const gap = (met) => met.reduce((sum, { gap }) => sum + gap, 0) / met.length;
  return {
    meetings: pairs.ours.length,
    repeated: repeats(pairs.ours),
    'repeated, at random': repeats(pairs.random),
    'points between rivals': gap(pairs.ours),
    'points between rivals, at random': gap(pairs.random),
  };
}

await startOfRounds();
console.log('Five rounds at tables: means of 20 evenings.');
const rows = [8, 14, 30, 60, 200].map((size) => {
  const evenings = many(20, (n) => meetings(size, `${size} ${n}`));
  const mean = (name: string) =>
    round(evenings.reduce((sum, evening) => sum + evening[name], 0) / evenings.length);
  return [`${size} players`, Object.fromEntries(Object.keys(evenings[0]!).map((name) => [name, mean(name)]))];
});
console.table(Object.fromEntries(rows));
