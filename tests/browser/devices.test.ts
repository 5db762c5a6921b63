// One player on several devices.
import { afterAll, beforeAll, expect, it } from 'vitest';
import { playerOf } from '../../src/protocol/player.ts';
import { NO_LIMITS, startServer } from '../testing/server.ts';
import { button, goTo, heading, inStillBrowser, link, styled } from './testing/browsing.ts';
import { expectAccessible } from './testing/checks.ts';
import { PLAIN_HOST } from './testing/chromium.ts';
import { playShortTurn, rollButton, totalsOn } from './testing/dice.ts';
import {
  addPerson,
  confirmGrave,
  expectGames,
  finishDice,
  linkCode,
  linkDevices,
  playSoloDice,
  setName,
  shownCode,
  switchTo,
  typeCode,
  wake,
} from './testing/player.ts';
import { addFacts, factsOn, fixture } from './testing/storage.ts';
import { cardOn, giveUp, matOf, player } from './testing/ubongo-player.ts';

const tolerates = /status of 40\d|ERR_INTERNET|ERR_FAILED|WebSocket/;
const count = async (page, prefix) => Object.keys(await factsOn(page, prefix)).length;

/** Waits until a device has so many facts of a kind, while all of these sync. */
const untilSynced = (pages, page, prefix, wanted) =>
  expect
    .poll(() => Promise.all(pages.map(wake)).then(() => count(page, prefix)), { interval: 300 })
    .toBe(wanted);

inStillBrowser('a player’s devices', (open) => {
  let server;
  beforeAll(async () => void (server = await startServer({ env: NO_LIMITS })));
  afterAll(() => server.stop());

  /** Over plain HTTP. */
  async function device(name = undefined, visit = {}) {
    const page = await open(`http://${PLAIN_HOST}:${server.port}/`, { device: 'phone', tolerates, ...visit });
    await button(page, /^Player: /).waitFor();
    if (name) await setName(page, name);
    return page;
  }

  it('finish on a laptop the slow game that a phone began', async () => {
    const [phone, rival, laptop] = [
      await device('Zoé'),
      await device('Max'),
      await device(null, { device: 'desktop' }),
    ];
    await goTo(phone, '#/dice');
    await phone.getByRole('radio', { name: 'Online' }).click();
    await phone.getByRole('radio', { name: /over days/ }).click();
    await button(phone, 'Open a table').click();
    await button(phone, 'Start the game').waitFor();
    await rival.goto(phone.url());
    await button(rival, 'Take a seat').click();
    await button(rival, 'Leave the table').waitFor();
    await button(phone, 'Start the game').click();
    const mayRoll = (page) =>
      rollButton(page)
        .and(page.getByRole('button', { disabled: false }))
        .isVisible();
    async function playTurn(...pages) {
      let next;
      await expect
        .poll(async () => (next = (await Promise.all(pages.map(mayRoll))).indexOf(true)))
        .not.toBe(-1);
      await playShortTurn(pages[next]);
      await expect.poll(() => mayRoll(pages[next])).toBe(false);
      return pages[next];
    }
    let played = 0;
    do played++;
    while ((await playTurn(phone, rival)) !== rival || played < 2);

    await goTo(laptop, `#/link/${await linkCode(phone)}`);
    await heading(laptop, 'Are you Zoé?').waitFor();
    await expectAccessible(laptop);
    await button(laptop, 'Yes, that’s me').click();
    await phone.getByText('Your other device is linked.').waitFor();
    await expectAccessible(phone);
    await link(laptop, /Your turn/).click();
    for (; played < 12; played++) await playTurn(laptop, rival);
    await heading(laptop, 'Game over').waitFor();
    await goTo(phone, '#/games');
    await heading(phone, 'Finished').waitFor();
    for (const page of [laptop, phone, rival]) await expectGames(page, 1);
    expect(await factsOn(phone, 'result/')).toEqual(await factsOn(laptop, 'result/'));
  });

  it('send nothing until they are linked, then keep both pasts, and share deletions and what was played offline', async () => {
    const synced = [];
    const before = async (page) =>
      page.on('request', (request) => request.url().includes('/api/me/sync') && synced.push(request));
    const [phone, laptop] = [await device('Zoé', { before }), await device('Zo', { before })];
    await playSoloDice(phone);
    const totals = await totalsOn(phone);
    const game = new URL(phone.url()).hash;
    await addFacts(phone, [{ key: 'setting/dice', version: 1, value: fixture('dice-own').value.dice }]);
    await playSoloDice(laptop);
    await goTo(phone, '#/me/devices');
    await phone.getByText('your results have not left this device').waitFor();
    expect(synced).toEqual([]);

    const code = await linkCode(phone);
    await typeCode(laptop, ` ${code.toLowerCase().replace('-', ' ')} `);
    await laptop.getByText('Zo already plays on this device').waitFor();
    await button(laptop, 'No, cancel').click();
    await expectGames(laptop, 1);
    await typeCode(laptop, code);
    await button(laptop, 'Both are me: merge').click();
    await laptop.getByText('Hello, Zoé!').waitFor();
    await untilSynced([laptop, phone], phone, 'result/', 2);
    await expectGames(laptop, 2);
    await goTo(laptop, game);
    await heading(laptop, 'Game over').waitFor();
    expect(await totalsOn(laptop)).toEqual(totals);
    await goTo(laptop, '#/dice/own');
    await button(laptop, /^Die 1 red 1/).waitFor();

    await goTo(laptop, game.replace('game', 'games'));
    await button(laptop, 'Delete').click();
    await phone.context().setOffline(true);
    await playSoloDice(phone);
    await phone.context().setOffline(false);
    await untilSynced([phone, laptop], laptop, 'result/', 3);
    for (const page of [phone, laptop]) {
      await goTo(page, '#/games');
      await expect.poll(() => page.getByRole('listitem').count()).toBe(2);
    }
    const stranger = await device();
    await typeCode(stranger, code);
    await stranger.getByText('That code is wrong, used or too old').waitFor();
  });

  it('count the first try at a daily, and carry a race on from one to the other', async () => {
    const at = (time) => ({ before: (page) => page.clock.install({ time: `2027-01-31T${time}` }) });
    const [phone, laptop] = [await device('Zoé', at('09:00')), await device(null, at('12:00'))];
    for (const page of [laptop, phone]) {
      await goTo(page, '#/dice/daily');
      await button(page, 'Play today’s game').click();
      await (page === laptop ? finishDice(page) : playShortTurn(page));
      await goTo(page, '#/ubongo/daily');
      await button(page, 'Start').click();
      await cardOn(matOf(page));
      await (page === laptop ? (await player(page, 'mouse')).solve() : giveUp(page));
      await button(page, 'Next card').waitFor();
    }
    await linkDevices(phone, laptop);
    await untilSynced([phone, laptop], phone, 'race/', 2);
    await goTo(laptop, '#/dice/daily');
    await laptop.getByText('begun on another device').waitFor();
    await goTo(laptop, '#/ubongo/daily');
    await laptop.getByText('the try that you began first').waitFor();
    await laptop.getByRole('cell', { name: /^Gave up|^Given up/i }).waitFor();
    await button(laptop, 'Resume').click();
    await laptop.getByText('2/5').waitFor();
    await cardOn(matOf(laptop));
    await giveUp(laptop);
    await button(laptop, 'Next card').waitFor();
    const first = async () =>
      Object.values(await factsOn(phone, 'race/')).toSorted((a, b) => a.begunAt - b.begunAt)[0].times;
    await expect
      .poll(() => Promise.all([laptop, phone].map(wake)).then(first), { interval: 300 })
      .toEqual([null, null]);
    await goTo(phone, '#/ubongo/daily');
    await button(phone, 'Resume').click();
    await phone.getByText('3/5').waitFor();
  });

  it('come back by a passkey after all storage is cleared', async () => {
    const page = await open(`http://localhost:${server.port}/#/me/devices`, { tolerates });
    const session = await page.context().newCDPSession(page);
    await session.send('WebAuthn.enable');
    const options = {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    };
    await session.send('WebAuthn.addVirtualAuthenticator', { options });
    await button(page, 'Link a device').waitFor();
    expect(await heading(page, 'A way back').count()).toBe(0);
    await setName(page, 'Zoé');
    await playSoloDice(page);
    await goTo(page, '#/');
    await link(page, 'Keep it safe').click();
    await button(page, 'Make a passkey').click();
    await page.getByText(/^Passkey of /).waitFor();
    await page.getByText(/^Up to date/).waitFor();
    await button(page, 'Make a passkey').click();
    await page.getByText('already has a passkey').waitFor();

    const { origin } = new URL(page.url());
    await page.goto(`${origin}/icon.svg`);
    await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
    await page.goto(origin);
    await button(page, 'Player: Me').click();
    await link(page, 'I already play elsewhere').click();
    await expectAccessible(page);
    await button(page, 'Use a passkey').click();
    await button(page, 'Yes, that’s me').click();
    await page.getByText('Hello, Zoé!').waitFor();
    await expectGames(page, 1);
    await goTo(page, '#/games');
    await link(page, /^Rummikub/).click();
    await heading(page, 'Game over').waitFor();
  });

  it('come back by a recovery code, beside someone else, and shut the lost device out', async () => {
    const [lost, tablet] = [await device('Zoé'), await device('Max')];
    await playSoloDice(lost);
    await goTo(lost, '#/me/devices');
    await lost.getByText('Passkeys need a secure').waitFor();
    await button(lost, 'Make a recovery code').click();
    const code = await shownCode(lost);
    await expectAccessible(lost);
    await button(lost, 'I have kept it').click();
    await lost.getByText(/^Up to date/).waitFor();
    await goTo(lost, '#/dice');
    await lost.getByRole('radio', { name: 'Online' }).click();
    await button(lost, 'Open a table').click();
    await button(lost, 'Start the game').waitFor();
    const table = new URL(lost.url()).hash;

    await typeCode(tablet, code);
    await button(tablet, 'Add as another person').click();
    await tablet.getByText('Hello, Zoé!').waitFor();
    await expectGames(tablet, 1);
    await switchTo(tablet, 'Max');
    await expectGames(tablet, 0);
    await typeCode(tablet, code);
    await tablet.getByText('already linked to that player').waitFor();
    await goTo(tablet, '#/me/devices');
    await button(tablet, /^Remove Linux/).click();
    await button(tablet, 'Remove').click();
    await button(lost, 'Start the game').waitFor({ state: 'hidden' });
    await goTo(lost, '#/');
    await lost.getByText('This device is no longer linked').waitFor();
    await expectGames(lost, 1);
    await goTo(lost, table);
    await button(lost, 'Take a seat').waitFor();
    await goTo(tablet, table);
    await button(tablet, 'Start the game').waitFor();
  });

  it('delete their player from the server, and each keep their own copy', async () => {
    const [phone, laptop] = [await device('Zoé'), await device()];
    await playSoloDice(phone);
    await linkDevices(phone, laptop);
    await expectGames(laptop, 1);
    await goTo(phone, '#/me/data');
    await phone.getByText(/it holds \d+\sitems of yours/).waitFor();
    await button(phone, 'Delete me from the server').click();
    await phone.getByText('are other people’s games too').waitFor();
    await expectAccessible(phone);
    await confirmGrave(phone, 'Delete');
    await phone.getByText('it holds none of your results').waitFor();
    await goTo(laptop, '#/');
    await wake(laptop);
    await laptop.getByText('This device is no longer linked').waitFor();
    const tablet = await device();
    await linkDevices(laptop, tablet);
    for (const page of [phone, laptop, tablet]) await expectGames(page, 1);
  });

  it.each(['Both are me: merge', 'Add as another person'])(
    'finish a link whose answer was lost, after “%s”',
    async (choice) => {
      const [phone, laptop] = [await device('Zoé'), await device('Laptop')];
      await goTo(laptop, `#/link/${await linkCode(phone)}`);
      await laptop.route('**/api/me/join', async (route) => {
        await route.fetch({ url: `${server.url}api/me/join` });
        await route.abort();
      });
      await button(laptop, choice).click();
      await laptop.getByText('The server is not answering').waitFor();
      await laptop.reload();
      await laptop.getByText('Hello, Zoé!').waitFor();
      await untilSynced([laptop, phone], phone, 'device/', 2);
      expect((await factsOn(phone, 'profile/')).name).toBe('Zoé');
    },
  );

  it('send nothing after a link that failed and was cancelled', async () => {
    const [phone, laptop] = [await device('Zoé'), await device('Max')];
    await typeCode(laptop, await linkCode(phone));
    await laptop.route('**/api/me/join', (route) => route.abort());
    await button(laptop, 'Both are me: merge').click();
    await laptop.getByText('The server is not answering').waitFor();
    await button(laptop, 'No, cancel').click();
    await Promise.all([laptop.waitForResponse(/api\/me$/), wake(laptop)]);
    await goTo(laptop, '#/me/data');
    await laptop.getByText('it holds none of your results').waitFor();
  });

  it('never end a recovery code without asking, even where the page did not know of it', async () => {
    const page = await device('Zoé');
    await addFacts(page, [{ key: 'climb/a', version: 3, value: 3 }]);
    await goTo(page, '#/me/devices');
    await button(page, 'Make a recovery code').click();
    await button(page, 'I have kept it').click();
    await page.route('**/api/me', (route) => route.abort());
    await page.reload();
    await page.getByText(/^Up to date/).waitFor();
    await button(page, 'Make a recovery code').click();
    await page.getByText('The server is not answering').waitFor();
    await page.unroute('**/api/me');
    await button(page, /a recovery code|the recovery code/).click();
    await page.getByText('will stop working').waitFor();
  });

  it('guide an iPhone from Safari to the installed app', async () => {
    const as = (standalone) => ({
      before: (page) => page.addInitScript((value) => (navigator.standalone = value), standalone),
    });
    const [safari, app] = [await device('Zoé', as(false)), await device(null, as(true))];
    await goTo(safari, '#/me/devices');
    await safari.getByText('Add to Home Screen').waitFor();
    await link(app, 'Bring it across').click();
    await app.getByText('Open Tablée in Safari').waitFor();
    await linkDevices(safari, app);
    await app.getByText('Hello, Zoé!').waitFor();
    expect(await link(app, 'Bring it across').count()).toBe(0);
  });

  it('open a notification’s game as the person whom it called', async () => {
    const page = await device('Zoé');
    await goTo(page, '#/dice');
    await page.getByRole('radio', { name: 'Online' }).click();
    await button(page, 'Open a table').click();
    const code = await page.locator(styled('invitation', 'code')).textContent();
    const token = await page.evaluate(() => JSON.parse(localStorage['tablee.token']).value);
    await addPerson(page, 'Max');
    await goTo(page, `#/for/${playerOf(token)}/t/${code}`);
    await button(page, 'Start the game').waitFor();
  });
});
