import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { startServer } from '../testing/server.ts';
import { button, goTo, heading, inBrowser, link } from './testing/browsing.ts';
import { expectAccessible, expectFits, settle } from './testing/checks.ts';
import { playShortTurn, rollButton, totalsOn } from './testing/dice.ts';
import { BUILT_PAGE, staticHost } from './testing/static-host.ts';
import { matOf, openPile, player, shoutsOn } from './testing/ubongo-player.ts';

const controlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

inBrowser('the shell', (open) => {
  it('starts a game in two taps from a static host, with no online play and nothing from another site', async () => {
    const origins = new Set();
    const before = async (page) =>
      page.on('request', (request) => origins.add(new URL(request.url()).origin));
    const page = await open('', { device: 'phone', before });
    await expectAccessible(page);
    expect(await button(page, 'Join with a code').count()).toBe(0);
    await link(page, /^Ubongo/).tap();
    await button(page, 'Play').waitFor();
    expect(await page.getByRole('radio', { name: 'Online' }).count()).toBe(0);
    await button(page, 'Play').tap();
    await openPile(page).waitFor();
    await page.goBack();
    await page.goBack();
    await heading(page, 'Carry on').waitFor();
    await page.goForward();
    await page.goForward();
    await button(page, 'Resume').tap();
    await openPile(page).waitFor();
    expect([...origins].filter((origin) => origin !== 'null')).toEqual([new URL(page.url()).origin]);
  });

  it.each(['phone', 'desktop'])(
    'moves no control of the home page when its lists arrive, on a %s',
    async (device) => {
      const page = await open('', { device });
      const places = () =>
        Promise.all(
          [button(page, 'Settings'), link(page, /^Ubongo The small box/), link(page, 'My games')].map((one) =>
            one.boundingBox(),
          ),
        );
      const before = await places();
      await goTo(page, '#/dice');
      await button(page, 'Play').click();
      await page.waitForURL(/#\/game\//);
      await goTo(page, '#/');
      await heading(page, 'Carry on').waitFor();
      await page.mouse.move(0, 0);
      await settle(page);
      expect(await places()).toEqual(before);
    },
  );

  it('speaks the browser’s language, with French punctuation, until it is told another', async () => {
    const page = await open('', { locale: 'fr-CA' });
    expect(
      await link(page, /Rummikub/)
        .locator('p')
        .textContent(),
    ).toMatch(/lancers\u00a0: .*séries\u00a0!$/);
    await button(page, 'Réglages').click();
    await page.getByRole('combobox').selectOption('English');
    await page.reload();
    await link(page, 'About').click();
    await heading(page, 'Unofficial').waitFor();
    expect(await page.getAttribute('html', 'lang')).toBe('en');
    await expectAccessible(page);
    await button(page, 'Settings').click();
    await expectAccessible(page);
  });

  it('has a page for every wrong address, and for a part that cannot be fetched', async () => {
    const page = await open('', { tolerates: /dynamically imported|ERR_FAILED/ });
    for (const [address, text] of [
      ['%E0', 'No page has this address'],
      ['dice/constructor', 'No page has this address'],
      ['ubongo/daily/2027-02-30', 'No page has this address'],
      ['game/nothing', 'not saved in this browser'],
      ['t/ABCDEF', 'has no server'],
      ['file/x/replay', 'Open a saved game'],
    ]) {
      await page.goto(page.url().replace(/(#.*)?$/, `#/${address}`));
      await page.getByText(text).waitFor();
    }
    await page.route('**/about-*', (route) => route.abort());
    await link(page, 'Back').click();
    await link(page, 'About').click();
    await button(page, 'Reload').waitFor();
    await expectAccessible(page);
    await link(page, 'Home').click();
    await heading(page, 'Tablée').waitFor();
  });

  it('reflows with text at 200%, and plays with nothing moving where motion is reduced', async () => {
    const page = await open('', { device: 'phone', locale: 'fr', reducedMotion: 'reduce' });
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    for (const address of [
      '',
      'games',
      'about',
      'ubongo/rules',
      'ubongo/daily',
      'ubongo/workshop',
      'ubongo/companion',
      'ubongo/print',
      'dice',
      'ubongo',
    ]) {
      await page.goto(page.url().replace(/(#.*)?$/, `#/${address}`));
      await settle(page);
      await page.locator('main').waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(360);
    }
    await button(page, 'Réglages').tap();
    await page.getByRole('combobox').selectOption('English');
    await button(page, 'Close').tap();
    await button(page, 'Play').tap();
    await openPile(page).tap();
    await page.locator('[role=toolbar]:not([inert])').waitFor();
    await expectFits(page);
    await (await player(page, 'taps')).solve(matOf(page));
    await shoutsOn(matOf(page)).waitFor();
    expect(
      await page.evaluate(() => document.getAnimations().filter((one) => one.playState === 'running').length),
    ).toBe(0);
  });

  it('keeps the screen awake in a game, makes sounds, and stops them when muted', async () => {
    const before = (page) =>
      page.addInitScript(() => {
        const counts = (window.counts = { notes: 0, locks: 0, buzzes: 0 });
        OscillatorNode.prototype.start = () => counts.notes++;
        OscillatorNode.prototype.stop = () => {};
        navigator.vibrate = () => counts.buzzes++;
        navigator.wakeLock.request = async () => (
          counts.locks++,
          { released: false, release: () => counts.locks-- }
        );
      });
    const page = await open('#/dice', { before });
    const counts = () => page.evaluate(() => window.counts);
    await page.getByRole('radio', { name: 'Solo' }).click();
    await button(page, 'Play').click();
    await playShortTurn(page);
    await button(page, 'Pause').click();
    for (const name of ['Sound', 'Vibration']) await page.getByRole('switch', { name }).click();
    const heard = await counts();
    expect([heard.notes > 0, heard.buzzes > 0, heard.locks]).toEqual([true, true, 1]);
    await button(page, 'Resume').click();
    await playShortTurn(page);
    await page.goBack();
    await expect.poll(counts).toEqual({ ...heard, locks: 0 });
  });

  it('installs, and works offline after one visit', async () => {
    const host = await staticHost();
    const page = await open(host.url, { serviceWorkers: 'allow' });
    await controlled(page);
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    await host.stop();
    await page.context().setOffline(true);
    await page.reload();
    await link(page, /^Ubongo/).click();
    for (const name of ['Daily race', 'The climb', 'Workshop', 'With the real box', 'Print and play']) {
      await link(page, name).click();
      await heading(page, name).waitFor();
      if (name !== 'Print and play') await page.goBack();
    }
    await Promise.all([page.waitForEvent('download'), button(page, 'Download the PDF').click()]);
    await page.goBack();
    await button(page, 'Play').click();
    await openPile(page).click();
    await (await player(page, 'mouse')).solve();
    await shoutsOn(matOf(page)).waitFor();
  });

  it('opens from the service worker once its own server is gone', async () => {
    const server = await startServer();
    onTestFinished(() => server.stop());
    const page = await open(server.url, { serviceWorkers: 'allow', tolerates: /ERR_/ });
    await controlled(page);
    await server.kill();
    await page.reload();
    await link(page, /^Rummikub/).click();
    await button(page, 'Play').click();
    await button(page, 'Pause').waitFor();
  });

  it('holds a new version back during a game, then offers it', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'tablee-page-'));
    cpSync(BUILT_PAGE, folder, { recursive: true });
    const host = await staticHost(folder);
    onTestFinished(() => host.stop().then(() => rmSync(folder, { recursive: true })));
    const page = await open(`${host.url}#/dice`, { serviceWorkers: 'allow' });
    await controlled(page);
    await page.getByRole('radio', { name: 'Solo' }).click();
    await button(page, 'Play').click();
    await rollButton(page).waitFor();

    const rewrite = (file, from, to) =>
      writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
    rewrite('index.html', '<body', '<body data-version="2"');
    rewrite('sw.js', /(url:"index.html",revision:")/, '$1new');
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state), {
        timeout: 30_000,
      })
      .toBe('installed');
    const points = await playShortTurn(page);
    expect(await page.getByText('A new version is ready').count()).toBe(0);
    expect(await page.getAttribute('body', 'data-version')).toBeNull();

    await page.goBack();
    await button(page, 'Update').click();
    await page.locator('body[data-version="2"] main').waitFor();
    await page.goForward();
    await expect.poll(() => totalsOn(page)).toEqual([points]);
  });
});
