import { join } from 'node:path';
import Libsql from 'libsql';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { invite } from '../../src/client/invitations.ts';
import { removeDevice } from '../../src/client/me.ts';
import { newToken, playerOf } from '../../src/protocol/player.ts';
import { closeAll, granted, newTable, sit, until } from '../testing/players.ts';
import { startPushService } from '../testing/push-service.ts';
import { startServer } from '../testing/server.ts';
import { pastGame, playTurn, slowGame, untilTurnOf } from '../testing/slow-games.ts';
import { button, goTo, heading, inBrowser, link, store } from './testing/browsing.ts';
import { expectAccessible } from './testing/checks.ts';
import { PLAIN_HOST } from './testing/chromium.ts';
import { playShortTurn, rollButton, stopButton } from './testing/dice.ts';
import { actAsPushBrowser, browserKeeps, setHidden, workerOf } from './testing/push.ts';
import { fixture } from './testing/storage.ts';

const PHONE = { device: 'phone', reducedMotion: 'reduce' } as const;

/** On a screen so tall that the sticky button lies over no other. */
async function expectAccessibleLobby(page) {
  const size = page.viewportSize();
  await page.setViewportSize({ ...size, height: 2000 });
  await expectAccessible(page);
  await page.setViewportSize(size);
}

inBrowser('games over days', (open) => {
  let server, service;
  beforeAll(async () => {
    service = await startPushService();
    server = await startServer({ args: ['--push-hosts', service.origin] });
  });
  afterEach(closeAll);
  afterAll(() => server.stop().finally(service.stop));

  /** A browser that has held this token from before. */
  async function openAs(
    token,
    address,
    { before = undefined, values = {}, site = server.url, ...visit } = {},
  ) {
    const page = await open(`${site}icon.svg`, { ...PHONE, before, tolerates: /favicon|404/, ...visit });
    await page.evaluate(
      (values) =>
        Object.entries(values).forEach(([name, value]) => (localStorage[name] = JSON.stringify(value))),
      { 'tablee.token': { version: 1, value: token }, ...values },
    );
    await page.goto(site + address);
    return page;
  }

  const pushing = (inbox, answer?: string) => ({
    serviceWorkers: 'allow',
    before: (page) => actAsPushBrowser(page, inbox.subscription, answer),
  });

  function languagesOf({ subscription }) {
    const file = new Libsql(join(server.data, 'tablee.db'), { timeout: 5000 });
    const rows = file
      .prepare('select language from subscriptions where endpoint = ?')
      .all(subscription.endpoint);
    file.close();
    return rows.map(({ language }) => language);
  }

  async function sitAtSlowTable(visit, site = server.url) {
    const page = await open(`${site}t/${await newTable(server.url, 'dice', { clock: null })}`, {
      ...PHONE,
      ...visit,
    });
    await page.getByText('This game is played over days').waitFor();
    await page.getByLabel('Your name').fill('Ann');
    await button(page, 'Take a seat').tap();
    await button(page, 'Start the game').waitFor();
    return page;
  }

  const toggle = (page) => page.getByRole('switch', { name: /^Notifications/ });
  const untilOn = (page) => page.getByText('You will be told when it is your turn').waitFor();

  it('asks for permission as a slow table is opened, calls a locked phone, and opens the game at a tap', async () => {
    const inbox = service.newInbox();
    const page = await open(`${server.url}#/dice`, { ...PHONE, ...pushing(inbox) });
    await page.getByRole('radio', { name: 'Online' }).check();
    await page.getByLabel('Your name').fill('Ann');
    await page.getByRole('radio', { name: 'Play over days' }).check();
    expect(await browserKeeps(page, 'prompts')).toBeNull();
    await button(page, 'Open a table').tap();
    await untilOn(page);
    await expectAccessibleLobby(page);
    await store(page, 'preferences', { language: 'nl' });
    await expect.poll(() => languagesOf(inbox)).toEqual(['nl']);
    await store(page, 'preferences', { language: 'en' });
    await expect.poll(() => languagesOf(inbox)).toEqual(['en']);

    const code = page.url().slice(-6);
    const bob = await sit(server.url, code, 'Bob');
    await button(page, 'Start the game').tap();
    const { play } = await until(bob, ({ play }) => play?.turn.phase === 'rolling');
    if (play.turn.seat === 0) await playShortTurn(page);
    await untilTurnOf(bob, 1);
    expect(await browserKeeps(page, 'prompts')).toEqual(['click']);
    await setHidden(page, true);
    await playTurn(bob);
    await expect.poll(inbox.kinds).toEqual(['turn']);

    await goTo(page, '#/about');
    const worker = await workerOf(page);
    await worker.deliver(inbox.messages[0]);
    expect(await worker.shown()).toEqual(['It’s your turn: Rummikub Dés, with Bob']);
    await expect.poll(worker.badge).toBe(1);
    await setHidden(page, false);
    await worker.tap();
    await rollButton(page).waitFor();
    expect(page.url()).toBe(`${server.url}#/t/${code}`);
    await expect.poll(() => browserKeeps(page, 'badge')).toBe(1);
    await playShortTurn(page);
    await expect.poll(() => browserKeeps(page, 'badge')).toBe(0);
  });

  it('adds up the turns of the people who share a device, and clears a notification at its table', async () => {
    const { code, ann } = await slowGame([server.url]);
    const page = await openAs(ann.token, '#/about', pushing(service.newInbox()));
    const worker = await workerOf(page);
    const message = { kind: 'turn', title: 'Turn', language: 'en', code };
    await worker.deliver({ ...message, body: 'Ann', device: playerOf(ann.token), turns: 1 });
    await expect.poll(worker.badge).toBe(1);
    await worker.deliver({ ...message, body: 'Zoé', device: playerOf(newToken()), turns: 2 });
    await expect.poll(worker.badge).toBe(3);
    await goTo(page, `#/t/${code}`);
    await expect.poll(worker.shown).toEqual(['Turn: Zoé']);
  });

  it('turns notifications off and on, says when the browser’s service fails, and does not ask again', async () => {
    const inbox = service.newInbox();
    const page = await sitAtSlowTable(pushing(inbox));
    await untilOn(page);
    await toggle(page).tap();
    await expect.poll(() => browserKeeps(page, 'key')).toBeNull();
    expect(languagesOf(inbox)).toEqual([]);
    await page.reload();
    await button(page, 'Start the game').tap();
    await button(page, 'Menu').tap();
    expect(await toggle(page).isChecked()).toBe(false);
    expect(await browserKeeps(page, 'prompts')).toHaveLength(1);

    await page.evaluate(() => (localStorage['browser.hasNoService'] = 'true'));
    await toggle(page).tap();
    await page.getByText('push service is off or out of reach').waitFor();
    await page.evaluate(() => localStorage.removeItem('browser.hasNoService'));
    await button(page, 'Try again').tap();
    await untilOn(page);
    expect(languagesOf(inbox)).toEqual(['en']);
  });

  it('subscribes again where the server has other keys, and unsubscribes once its device is removed', async () => {
    const inbox = service.newInbox();
    const values = {
      'tablee.notifications': fixture('notifications-1'),
      'browser.permission': 'granted',
      'browser.key': [4, 1, 2],
    };
    const token = 'a-token-that-wants-notifications';
    const page = await openAs(token, '', { ...pushing(inbox), values, tolerates: /favicon|40[14]/ });
    await expect.poll(() => languagesOf(inbox)).toEqual(['en']);
    expect(await browserKeeps(page, 'key')).toHaveLength(65);
    expect(await browserKeeps(page, 'prompts')).toBeNull();
    granted(await removeDevice(server.url, token, playerOf(token)));
    await goTo(page, `#/t/${await newTable(server.url, 'dice')}`);
    await expect.poll(() => browserKeeps(page, 'key')).toBeNull();
  });

  const without = (isIphone: boolean) => ({
    before: (page) =>
      page.addInitScript((isIphone) => {
        delete window.PushManager;
        delete window.Notification;
        if (isIphone)
          Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } });
      }, isIphone),
  });

  it.each([
    ['over plain HTTP', () => ({}), 'only over HTTPS', PLAIN_HOST],
    ['in an iPhone’s browser', () => without(true), 'Add to Home Screen'],
    ['in a browser with no push', () => without(false), 'This browser cannot receive them'],
    ['after a refusal', () => pushing(service.newInbox(), 'denied'), 'blocked for this site'],
    [
      'with an unknown push service',
      () => pushing({ subscription: { ...service.newInbox().subscription, endpoint: server.url } }),
      'does not know your browser’s push service',
    ],
  ])('says why there are no notifications %s', async (_, visit, text, host = '127.0.0.1') => {
    const page = await sitAtSlowTable({ ...visit(), tolerates: /400/ }, `http://${host}:${server.port}/`);
    await page.getByText(text).waitFor();
  });

  it('asks a device that only plays on, asks again after a dismissal, and calls from a screen that is left on', async () => {
    const [{ code, ann, bob }, inbox] = [await slowGame([server.url]), service.newInbox()];
    ann.close();
    const before = (page) => Promise.all([page.clock.install(), actAsPushBrowser(page, inbox.subscription)]);
    const page = await openAs(ann.token, `#/t/${code}`, { ...pushing(inbox), before });
    await rollButton(page).waitFor();
    await page.evaluate(() => (Notification.requestPermission = async () => 'default'));
    await rollButton(page).tap();
    await page.reload();
    expect(await browserKeeps(page, 'prompts')).toBeNull();
    await stopButton(page).tap();
    await expect.poll(() => languagesOf(inbox)).toEqual(['en']);
    await untilTurnOf(bob, 1);
    await page.clock.fastForward(125_000);
    await playTurn(bob);
    await expect.poll(inbox.kinds).toEqual(['turn']);
  });

  it('clears the notification of a turn that was played elsewhere, and says when its device is removed', async () => {
    const { code, ann } = await slowGame([server.url]);
    const page = await openAs(ann.token, '', { ...pushing(service.newInbox()), tolerates: /favicon|40[14]/ });
    const worker = await workerOf(page);
    await worker.deliver({
      kind: 'turn',
      title: 'Turn',
      body: 'Ann',
      language: 'en',
      code,
      device: playerOf(ann.token),
      turns: 1,
    });
    await expect.poll(worker.shown).toEqual(['Turn: Ann']);
    await playTurn(ann);
    await expect.poll(worker.shown).toEqual([]);
    granted(await removeDevice(server.url, ann.token, playerOf(ann.token)));
    await page.getByText('This device is no longer linked').waitFor();
    expect(await page.getByRole('listitem').count()).toBe(0);
  });

  it('keeps the home page live, from a waiting table to a rematch', async () => {
    const tokens = [newToken(), newToken()];
    const page = await openAs(tokens[1], '');
    const waiting = await sit(server.url, await newTable(server.url, 'ubongo'), 'Bob', tokens[1]);
    await link(page, /^Ubongo Waiting for players/).waitFor();
    await waiting.send({ type: 'leave' });
    const { ann, bob } = await slowGame([server.url], { tokens });
    bob.close();
    await link(page, 'Ann to play').waitFor();
    await playTurn(ann);
    await link(page, 'Your turn').waitFor();
    await expectAccessible(page);
    await ann.send({ type: 'resign' });
    await link(page, 'Just ended').waitFor();
    await page.reload();
    await link(page, 'Just ended').tap();
    await heading(page, 'You win!').waitFor();
    await page.goBack();
    const next = await sit(server.url, (await ann.rematch()).code, 'Ann', ann.token);
    await link(page, 'Rematch?').waitFor();
    await link(page, 'Just ended').waitFor({ state: 'hidden' });
    await link(page, 'Rematch?').tap();
    await button(page, 'Accept').tap();
    expect((await until(next, ({ phase }) => phase === 'playing')).settings.clock).toBeNull();
  });

  it('holds no socket with no token or while hidden, and catches up on return', async () => {
    const sockets = [];
    const before = async (page) => page.on('websocket', (socket) => sockets.push(socket));
    const stranger = await open(server.url, { ...PHONE, before });
    await stranger.waitForLoadState('networkidle');
    expect(sockets).toEqual([]);

    const { ann, bob } = await slowGame([server.url]);
    const page = await openAs(bob.token, '#/games', { before });
    await link(page, 'Ann to play').waitFor();
    await expect.poll(() => sockets.length).toBeGreaterThan(0);
    await setHidden(page, true);
    await expect.poll(() => sockets.every((socket) => socket.isClosed())).toBe(true);
    await playTurn(ann);
    await setHidden(page, false);
    await link(page, 'Your turn').waitFor();
  });

  it('invites a past opponent at one tap, who declines one table and sits at another', async () => {
    const name = '<b>Bob</b>';
    const [annToken, bobToken] = (await pastGame(server.url, undefined, ['Ann', name])).tokens;
    const [first, second] = [await newTable(server.url, 'dice'), await newTable(server.url, 'ubongo')];
    const host = await sit(server.url, second, 'Ann', annToken);
    await sit(server.url, first, 'Ann', annToken);
    const [ann, bob] = [await openAs(annToken, `#/t/${first}`), await openAs(bobToken, '')];
    await button(ann, `Invite ${name}`).tap();
    await link(bob, /^Rummikub Dés Invitation Ann invites you/).waitFor();
    await ann.reload();
    await button(ann, `${name}: invited`).waitFor();
    await expectAccessibleLobby(ann);
    await link(bob, 'More').tap();
    await button(bob, 'Decline').tap();
    await link(bob, 'Ann invites you').waitFor({ state: 'hidden' });

    granted(await invite(server.url, annToken, second, { player: playerOf(bobToken) }));
    await heading(bob, 'Not started').waitFor();
    await link(bob, 'Ann invites you').tap();
    await bob.getByLabel('Your name').fill('Bob');
    await button(bob, 'Take a seat').tap();
    await until(host, ({ seats }) => seats.length === 2);
  });
});
