import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
// The built server, since its threads run built files.
import { settingsOf } from '../../dist/node/cli/tables/settings.js';
import { startServer } from '../../dist/node/server/server.js';
import { fetchTournament } from '../../src/client/http.ts';
import { SYSTEM_CLOCK } from '../../src/server/time/clock.ts';
import { pointsFromRecords } from '../testing/evening-ledger.ts';
import { openEvening, until } from '../testing/evening.ts';

/** Nine rounds have a minute of countdowns and pauses, which a person needs and a test does not. */
const SPEED = 8;

it('plays the big box at tables and all at once, and gives the points that the records do', async () => {
  const data = mkdtempSync(join(tmpdir(), 'tablee-'));
  const start = Date.now();
  const server = await startServer(
    { ...settingsOf({ data }), host: '127.0.0.1', port: 0, database: null, redis: null, logLevel: 'silent' },
    {
      now: () => start + SPEED * (Date.now() - start),
      monotonic: () => SPEED * SYSTEM_CLOCK.monotonic(),
      schedule: (callback, delay) => SYSTEM_CLOCK.schedule(callback, delay / SPEED),
    },
  );
  const url = `http://127.0.0.1:${server.port}/`;
  const rounds = [
    { game: 'ubongo-big', format: 'tables' },
    { game: 'ubongo-big', format: 'duplicate', options: { side: 'hard', cards: 2 } },
  ];
  const evening = await openEvening(url, { rounds, startAt: 3, pause: 1 });
  onTestFinished(async () => {
    evening.close();
    await server.drain();
    rmSync(data, { recursive: true });
  });
  const bots = ['Ann', 'Bob', 'Cy'].map((name) => evening.bot(name, 10));
  await until(evening.organiser, ({ activity }) =>
    activity?.tables[0]?.tieBreaks?.some((tieBreak) => tieBreak > 0),
  );
  const [{ rounds: played }] = await Promise.all(bots);

  const boards = [{ score: 2, time: expect.any(Number) }];
  const gems = { score: expect.toSatisfy((most) => most >= 3), tieBreak: expect.any(Number) };
  expect(played.map(({ marks }) => marks)).toEqual([[[gems, gems, gems]], [boards, boards, boards]]);
  const view = await fetchTournament(url, evening.code);
  const due = await pointsFromRecords(url, view.rounds);
  expect(view.standings.map(({ name, points }) => [name, points]).sort()).toEqual([...due].sort());
});
