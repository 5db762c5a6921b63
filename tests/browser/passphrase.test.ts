import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { unlock } from '../../src/client/unlock.ts';
import { closeAll, connectTo, granted, newTable, sit, until } from '../testing/players.ts';
import { startPushService } from '../testing/push-service.ts';
import { startServer } from '../testing/server.ts';
import { button, goTo, heading, inBrowser } from './testing/browsing.ts';
import { expectAccessible } from './testing/checks.ts';
import { confirmGrave, linkCode, setName, wake } from './testing/player.ts';
import { actAsPushBrowser, browserKeeps } from './testing/push.ts';
import { fixture } from './testing/storage.ts';

const REFUSED = { device: 'phone', tolerates: /status of 403/ } as const;

const field = (page) => page.getByLabel('Passphrase', { exact: true });

async function give(page, typed) {
  await field(page).fill(typed);
  await page.keyboard.press('Enter');
}

async function openTable(page) {
  await goTo(page, '#/dice');
  await page.getByRole('radio', { name: 'Online' }).click();
  await button(page, 'Open a table').click();
}

inBrowser('a site with a passphrase', (open) => {
  const env = { TABLEE_PASSPHRASE: 'crème brûlée' };
  let server, service;
  beforeAll(async () => {
    service = await startPushService();
    server = await startServer({ env, args: ['--push-hosts', service.origin] });
  });
  afterAll(() => server.stop().finally(service.stop));

  it('asks once on a device, in any tab, and then carries on', async () => {
    const page = await open(server.url, REFUSED);
    await setName(page, 'Ann');
    await openTable(page);
    await field(page).waitFor();
    await page.keyboard.press('Escape');
    await page.getByText('That needs this site’s passphrase.').waitFor();
    await button(page, 'Open a table').click();
    await give(page, 'creme brulee');
    await page.getByText('That is not the passphrase.').waitFor();
    await expectAccessible(page);

    const tab = await page.context().newPage();
    await tab.goto(`${server.url}#/me/devices`);
    await button(tab, 'Link a device').click();
    await give(tab, ' Crème  brûlée ');
    await tab.getByRole('img', { name: /QR/ }).waitFor();
    await button(page, 'Start the game').waitFor();
    await page.reload();
    await button(page, 'Start the game').click();
    await openTable(page);
    await button(page, 'Start the game').waitFor();
  });

  it('seats a guest in one tap, with no question and no refusal, even at a slow game', async () => {
    await unlock(server.url, env.TABLEE_PASSPHRASE);
    const code = await newTable(server.url, 'dice', { clock: null });
    const before = (page) => actAsPushBrowser(page, service.newInbox().subscription);
    const page = await open(`${server.url}#/dice`, { device: 'phone', serviceWorkers: 'allow', before });
    await page.getByRole('radio', { name: 'Online' }).tap();
    await button(page, 'Open a table').waitFor();
    await setName(page, 'Bob');
    await page.goto(`${server.url}t/${code}`);
    await button(page, 'Take a seat').tap();
    await button(page, 'Leave the table').waitFor();
    expect([await page.getByRole('dialog').count(), await browserKeeps(page, 'prompts')]).toEqual([0, null]);
  });

  it('stops asking a guest who wants a rematch, and takes them along, once the host has opened it', async () => {
    onTestFinished(closeAll);
    await unlock(server.url, env.TABLEE_PASSPHRASE);
    const code = await newTable(server.url, 'dice', { startAt: 2 });
    const host = await sit(server.url, code, 'Ann');
    const page = await open(`${server.url}t/${code}`, { device: 'phone' });
    await page.getByLabel('Your name').fill('Bob');
    await button(page, 'Take a seat').tap();
    await until(host, ({ phase }) => phase === 'playing');
    const token = await page.evaluate(() => JSON.parse(localStorage.getItem('tablee.token')).value);
    for (const player of [host, await connectTo(server.url, code, token)])
      await player.send({ type: 'resign' });
    await button(page, 'Rematch').tap();
    await field(page).waitFor();
    const next = granted(await host.rematch());
    await page.waitForURL(`**/t/${next.code}`);
    await field(page).waitFor({ state: 'detached' });
  });

  it('asks whoever turns notifications on, and then subscribes', async () => {
    const before = (page) => actAsPushBrowser(page, service.newInbox().subscription);
    const page = await open(`${server.url}#/me`, { ...REFUSED, serviceWorkers: 'allow', before });
    await page.getByRole('switch', { name: /otif/ }).click();
    const saved = page.waitForResponse(/api\/me\/subscription/);
    await give(page, env.TABLEE_PASSPHRASE);
    expect((await saved).status()).toBe(200);
  });

  it('waits to be asked after a new passphrase, and deletes a player without it', async () => {
    const page = await open(server.url, REFUSED);
    await setName(page, 'Léa');
    await Promise.all([linkCode(page), give(page, env.TABLEE_PASSPHRASE)]);
    await page.keyboard.press('Escape');
    await page.getByText(/^Up to date/).waitFor();
    await page.goto('about:blank');
    env.TABLEE_PASSPHRASE = 'tarte Tatin';
    await server.restart();
    await page.goto(`${server.url}#/me/devices`);
    await wake(page);
    await button(page, 'Give the passphrase').waitFor();
    expect(await page.getByRole('dialog').count()).toBe(0);
    await button(page, 'Give the passphrase').click();
    await field(page).waitFor();
    await goTo(page, '#/me/data');
    await field(page).waitFor({ state: 'detached' });
    await button(page, /^Delete .* server/).click();
    await confirmGrave(page, 'Delete');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await heading(page, /server/).waitFor();
  });

  it('shows the pass that an earlier release has kept', async () => {
    const kept = fixture('passes-1');
    const [site, pass] = Object.entries(kept.value)[0];
    const page = await open(`${server.url}livez`, { tolerates: /favicon|404/ });
    const text = JSON.stringify(kept).replace(site, server.url);
    await page.evaluate((text) => localStorage.setItem('tablee.passes', text), text);
    const [request] = await Promise.all([
      page.waitForRequest(/api\/info/),
      page.goto(`${server.url}#/me/devices`).then(() => goTo(page, '#/circles')),
    ]);
    expect(request.headers()['tablee-pass']).toBe(pass);
  });
});
