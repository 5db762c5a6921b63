import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
// The built server, since its threads run built files.
import { settingsOf } from '../../dist/node/cli/tables/settings.js';
import { startServer } from '../../dist/node/server/server.js';
import { SYSTEM_CLOCK } from '../../src/server/time/clock.ts';
import { closeAll, granted, ROLL, soloDice } from '../testing/players.ts';

const HOUR = 3_600_000;

/** A player at a server whose machine's clock the test sets. */
async function setUp() {
  const data = mkdtempSync(join(tmpdir(), 'tablee-'));
  let offset = 0;
  const server = await startServer(
    { ...settingsOf({ data }), host: '127.0.0.1', port: 0, database: null, redis: null, logLevel: 'silent' },
    { ...SYSTEM_CLOCK, now: () => Date.now() + offset },
  );
  onTestFinished(async () => {
    closeAll();
    await server.drain();
    rmSync(data, { recursive: true });
  });
  return { player: await soloDice(`http://127.0.0.1:${server.port}/`), setClock: (by) => (offset = by) };
}

it('keeps its own time when the machine’s clock is set back', async () => {
  const { player, setClock } = await setUp();
  const before = player.view.changedAt;
  setClock(-HOUR);
  granted(await player.send(ROLL));
  expect(player.view.changedAt).toBeGreaterThanOrEqual(before);
});

it('has a client follow a clock that is set forward, while views keep coming', async () => {
  const { player, setClock } = await setUp();
  setClock(HOUR);
  granted(await player.send(ROLL));
  // A connection that hears nothing would ask the time after 3 s anyway.
  await expect.poll(() => player.now() - Date.now(), { timeout: 2500 }).toBeGreaterThan(HOUR - 5000);
});
