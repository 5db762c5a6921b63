import { expect, it, onTestFinished } from 'vitest';
import { backUp } from '../testing/backups.ts';
import { openEvening } from '../testing/evening.ts';
import { newTable } from '../testing/players.ts';
import { startServer } from '../testing/server.ts';
import { button, inBrowser } from './testing/browsing.ts';
import { rollButton, stopButton } from './testing/dice.ts';

const VISIT = {
  device: 'phone',
  reducedMotion: 'reduce',
  tolerates: /WebSocket|ERR_CONNECTION|favicon/,
} as const;

inBrowser('a restored backup', (open) => {
  it('takes an open table and an open games night back, and both go on', async () => {
    const server = await startServer();
    onTestFinished(server.stop);
    const evening = await openEvening(server.url, { rounds: [{ game: 'dice' }] });
    onTestFinished(evening.close);
    const table = await open(`${server.url}t/${await newTable(server.url, 'dice', { startAt: 1 })}`, VISIT);
    await table.getByLabel('Your name').fill('Ann');
    await table.keyboard.press('Enter');
    await rollButton(table).waitFor();
    const night = await open(`${server.url}n/${evening.code}`, VISIT);
    async function play() {
      await rollButton(table).tap();
      await stopButton(table).waitFor();
      await night.getByLabel('Name', { exact: true }).fill('Bob');
      await button(night, 'Join').tap();
      await button(night, 'Join').waitFor({ state: 'hidden' });
    }

    const restore = await backUp(server);
    await play();
    await restore();
    await stopButton(table).waitFor({ state: 'hidden' });
    await play();
    await expect.poll(() => evening.organiser.view.standings).toMatchObject([{ name: 'Bob' }]);
  });
});
