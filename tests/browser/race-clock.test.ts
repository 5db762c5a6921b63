import { expect, it, onTestFinished } from 'vitest';
import { createTable } from '../../src/client/http.ts';
import { startServer } from '../testing/server.ts';
import { button, heading, inBrowser, store } from './testing/browsing.ts';
import { cardOn, inMiddle, matOf, openPile, player, secondsOn } from './testing/ubongo-player.ts';

inBrowser('a race’s clock', (open) => {
  it('loses no time when a second window resumes it, after the first has skipped a wait', async () => {
    const page = await open('#/ubongo');
    await store(page, 'plans', { ubongo: { rivals: 1, level: 1, options: { side: 'master', timer: 300 } } });
    await button(page, 'Play').click();
    await openPile(page).click();
    await (await player(page, 'mouse')).solve();
    await button(page, 'Skip the wait').click();
    await openPile(page).click();
    await page.getByText('Find 5 pieces').waitFor();

    const second = await page.context().newPage();
    await second.goto(page.url());
    await heading(page, 'Paused').waitFor();
    // The first window's clock runs on, far ahead of the last event, from which a new page starts.
    await page.evaluate(() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 200_000;
    });
    await button(second, 'Resume').click();
    await matOf(page).waitFor();
    await (await player(page, 'mouse')).take((await cardOn(matOf(page))).pieces[0]);
    await second.getByText('Find 4 pieces').waitFor();
    expect(await secondsOn(second)).toBeGreaterThan(200);
  });

  it('does not bring back the lock of a wrong piece when an outage sets it back', async () => {
    const server = await startServer();
    onTestFinished(server.stop);
    const setup = { game: 'ubongo', options: { timer: 300 }, settings: { startAt: 1 } };
    const page = await open((await createTable(server.url, setup)).link, { tolerates: /WebSocket/ });
    await page.getByLabel('Your name').fill('Ann');
    await page.keyboard.press('Enter');
    await openPile(page).click();
    const { pieces } = await cardOn(matOf(page));
    await server.kill();
    const sand = await secondsOn(page);
    await expect.poll(() => secondsOn(page)).toBeLessThan(sand - 4);
    await inMiddle(
      page,
      [0, 1, 2].find((piece) => !pieces.includes(piece)),
    ).click();
    await page.locator('[role=toolbar]:not([data-locked])').waitFor();
    await server.restart();
    await expect.poll(() => secondsOn(page)).toBeGreaterThan(sand - 3);
    expect(await page.locator('[data-locked]').count()).toBe(0);
  });
});
