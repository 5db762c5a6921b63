import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { createTable } from '../../src/entries/client.ts';
import { startServer } from '../testing/server.ts';

const example = async (name, ...args) =>
  (await promisify(execFile)(process.execPath, [`examples/${name}.js`, ...args], { timeout: 120_000 }))
    .stdout;

it('scores a roll and asks for advice', async () => {
  expect(await example('advise')).toBe(
    'This roll scores 9.\nKeep R1 R2 R3 B1 O1 K7 K8 K9, and expect 9.75.\n',
  );
});

it('counts tilings', async () => {
  expect(await example('count-tilings')).toMatch(/^Exactly 9356 tilings\.\n([A-L]{10}\n){6}$/);
});

it('solves the daily cards', async () => {
  expect(await example('daily-cards', '2027-01-31')).toMatch(/^(\w+, difficulty [\d.]+\n([A-E.]+\n)+\n){5}$/);
});

it('plays a whole game online', async () => {
  const server = await startServer();
  try {
    const { link } = await createTable(server.url, { game: 'dice', startAt: 1 });
    expect(await example('bot', link)).toMatch(/^I scored \d+\.\n$/);
  } finally {
    await server.stop();
  }
});
