import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createTable } from '../../src/client/http.ts';
import { startServer } from '../testing/server.ts';
import { tablee } from '../testing/tablee.ts';
import { button, heading, inBrowser, link, styled } from './testing/browsing.ts';
import { expectAccessible, expectFits } from './testing/checks.ts';
import { PLAIN_HOST } from './testing/chromium.ts';
import { diceShown, playShortTurn, rollButton, stopButton } from './testing/dice.ts';
import { cardOn, loose, matOf, openPile, player } from './testing/ubongo-player.ts';

const MARKUP = '<b>=1+1';
const HEBREW = 'שרה 🎲';
const OUTAGE = /WebSocket|ERR_CONNECTION|ERR_INTERNET/;

const ownRoll = (page) => rollButton(page).and(page.getByRole('button', { disabled: false }));

/** The first of these pages on which something shows. */
async function whereShows(pages, find) {
  let found;
  await expect
    .poll(
      async () => {
        for (const page of pages) if (await find(page).first().isVisible()) return (found = page);
      },
      { timeout: 40_000, interval: 50 },
    )
    .toBeDefined();
  return found;
}

inBrowser('an online table, over plain HTTP', (open) => {
  let server;
  let site;
  beforeAll(async () => {
    server = await startServer();
    site = `http://${PLAIN_HOST}:${server.port}/`;
  });
  afterAll(() => server.stop());

  async function host(game, name, visit = {}) {
    const page = await open(`${site}#/${game}`, visit);
    await page.getByRole('radio', { name: 'Online' }).click();
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Open a table').click();
    await button(page, 'Start the game').waitFor();
    return { page, code: await page.locator(styled('invitation', 'code')).textContent() };
  }

  async function sit(page, name) {
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Take a seat').click();
    await button(page, 'Leave the table').waitFor();
    return page;
  }

  const names = (page) => page.locator('main ol bdi').allTextContents();

  it('plays Ubongo to the end on two devices and a television, through a reload and a rematch', async () => {
    const { page: ann, code } = await host('ubongo', MARKUP);
    expect(await ann.evaluate(() => isSecureContext)).toBe(false);
    const bob = await open(site, {
      device: 'phone',
      before: (page) => page.clock.setSystemTime('2001-01-01'),
    });
    await button(bob, 'Join with a code').tap();
    await bob.getByLabel('Code or link').fill(` ${code.toLowerCase()}`);
    await bob.keyboard.press('Enter');
    await sit(bob, HEBREW);
    const television = await open(`${site}#/t/${code}/tv`);
    await expect.poll(() => names(television)).toEqual([MARKUP, HEBREW]);
    await expectAccessible(television);
    expect(await television.locator('main :is(a, button)').count()).toBe(0);
    await heading(bob, /’s table$/).waitFor();
    expect(await bob.locator(styled('invitation', 'code')).isVisible()).toBe(false);
    await expectAccessible(bob);

    await ann.locator('summary').click();
    await ann.getByRole('switch', { name: /One colour/ }).click();
    await ann.getByRole('radio', { name: 'Stop and discard' }).click();
    await ann.getByRole('radio', { name: 'Other' }).click();
    for (let more = 0; more < 10; more++) await button(ann, 'Length: more').click();
    await bob.getByText('Easy · 120\u00a0s · Stop and discard').waitFor();
    await expectAccessible(ann);
    await button(ann, 'Start the game').click();

    const players = [await player(ann, 'mouse'), await player(bob, 'touch')];
    for (let round = 0; round < 8; round++) {
      for (const page of round % 2 ? [bob, ann] : [ann, bob]) {
        // A pile ignores a tap that comes just as the round is lost.
        await openPile(page).waitFor();
        await expect
          .poll(
            async () => (
              await openPile(page)
                .dispatchEvent('click', {}, { timeout: 300 })
                .catch(() => {}),
              openPile(page).count()
            ),
            { timeout: 20_000 },
          )
          .toBe(0);
      }
      if (round === 1) {
        const card = await cardOn(matOf(bob));
        for (const piece of card.pieces) await players[1].take(piece);
        await players[1].lay(matOf(bob), card.solution[0]);
        for (const page of [ann, television])
          await page.getByRole('img', { name: 'pieces found: 2, laid: 1' }).waitFor();
        await bob.reload();
        await loose(matOf(bob), card.solution[0].piece).and(bob.locator('[data-place=card]')).waitFor();
        const sand = (page) => page.getByRole('timer').textContent().then(parseInt);
        await expect.poll(async () => Math.abs((await sand(ann)) - (await sand(bob)))).toBeLessThanOrEqual(1);
        await players[1].lay(matOf(bob), card.solution[1]);
      } else {
        await players[0].solve();
      }
    }
    await heading(ann, 'You win!').waitFor();
    await heading(television, `${MARKUP} wins!`).waitFor();
    await bob.getByLabel('Ranking').locator('li', { hasText: '1\u00a0card' }).getByText(HEBREW).waitFor();
    await button(bob, 'Rematch').tap();
    await button(ann, 'Go to the rematch').click();
    await expect.poll(() => names(television)).toEqual([MARKUP, HEBREW]);
    await whereShows([ann, bob], openPile);
  });

  it('plays dice to the end through a reload and a killed server, and checks every roll', async () => {
    const { page: ann, code } = await host('dice', 'Ann', { tolerates: OUTAGE });
    const zoe = await sit(await open(`${site}t/${code}`, { device: 'phone', tolerates: OUTAGE }), 'Zoé');
    await button(ann, 'Start the game').click();
    const pages = [ann, zoe];
    const first = await whereShows(pages, ownRoll);
    const second = pages.find((page) => page !== first);
    await expect.poll(() => first.title()).toContain('Your turn!');
    await rollButton(first).click();
    await stopButton(first).waitFor();
    const rolled = await diceShown(first);
    await expect.poll(async () => (await diceShown(second)).map((die) => die.split(',')[0])).toEqual(rolled);
    await first.reload();
    await expect.poll(() => diceShown(first)).toEqual(rolled);

    await server.kill();
    await second.getByText('Connection lost').waitFor();
    await stopButton(first).click();
    await server.restart();
    await ownRoll(second).waitFor();
    await button(zoe, 'React').tap();
    await button(zoe, 'Well done!').tap();
    await ann.getByText('Zoé: Well done!').waitFor();
    await expectFits(second);
    for (let turn = 1; turn < 12; turn++) await playShortTurn(turn % 2 ? second : first);

    await zoe.getByText(/First level: \d/).waitFor();
    await zoe.getByText('has checked every roll').waitFor();
    await expectAccessible(zoe);
    await zoe.goto(`${site}#/games`);
    await heading(zoe, 'Finished').waitFor();
    await button(zoe, 'More').tap();
    const [download] = await Promise.all([zoe.waitForEvent('download'), button(zoe, 'Download').tap()]);
    const record = readFileSync(await download.path(), 'utf8');
    expect(JSON.parse(tablee(['replay', '-', '--json'], record).stdout).players).toEqual(['Ann', 'Zoé']);
    await link(zoe, 'Replay').tap();
    await zoe.getByText('Every move and every roll checked').waitFor();

    const altered = JSON.parse(record);
    const roll = altered.events.find((event) => event.move?.type === 'roll');
    roll.outcome.reverse();
    await zoe.goto(`${site}#/games`);
    const buffer = Buffer.from(JSON.stringify(altered));
    await zoe
      .locator('[type=file]')
      .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
    await zoe.getByText(`Event ${roll.n} has been altered.`).waitFor();
  });

  it('lets the host order and remove seats, hands over when the host leaves, and says when it is full', async () => {
    const { page: ann, code } = await host('ubongo', 'Ann');
    await ann.locator('summary').click();
    await ann.getByRole('switch', { name: /Public table/ }).click();
    const bob = await open(`${site}#/ubongo`, { device: 'phone' });
    await bob.getByRole('radio', { name: 'Online' }).tap();
    await button(bob, 'Sit').tap();
    await bob.getByText('Give a name').waitFor();
    await expectAccessible(bob);
    await bob.getByLabel('Your name').fill('Bob');
    await button(bob, 'Sit').tap();
    await button(bob, 'Leave the table').waitFor();
    for (const level of ['Beginner', 'Champion']) await button(ann, `Add a bot: ${level}`).click();
    await button(ann, 'Move Bob up').click();
    await expect.poll(() => names(bob)).toEqual(['Bob', 'Ann', 'Pixel', 'Turbo']);
    const late = await open(`${site}t/${code}`);
    await late.getByText('This table is full').waitFor();
    await button(ann, 'Remove Bob').click();
    await bob.getByText('The host has removed you').waitFor();
    expect(await button(bob, 'Take a seat').count()).toBe(0);
    await expectAccessible(bob);
    await button(ann, 'Let back in: Bob').click();
    await sit(bob, 'Bob');
    await button(ann, 'Leave the table').click();
    await button(bob, 'Start the game').tap();
    await late.getByText('The game started before you had taken a seat').waitFor();
    await late.locator(styled('gallery', 'gallery')).waitFor();
    await expectFits(late);
    await expectAccessible(late);
  });

  it('has a bot stand in for a player who stalls, and gives the seat back, in a second tab too', async () => {
    const { link: address } = await createTable(server.url, {
      game: 'dice',
      settings: { startAt: 2, clock: 10 },
    });
    const pages = [await sit(await open(address), 'Ann'), await open(address)];
    await pages[1].getByLabel('Your name').fill('Bob');
    await pages[1].keyboard.press('Enter');
    const slow = await whereShows(pages, ownRoll);
    await slow.getByText('A bot will play for you').first().waitFor();
    const tab = await slow.context().newPage();
    await tab.goto(address);
    await button(tab, 'I’m back').click();
    await button(slow, 'I’m back').waitFor({ state: 'hidden' });
    await slow.close();
    await rollButton(tab).or(stopButton(tab)).waitFor({ timeout: 60_000 });
  });

  it('seats a lone player with bots, marked as bots', async () => {
    const page = await open(`${site}#/dice`);
    await page.getByRole('radio', { name: 'Online' }).click();
    await page.getByLabel('Your name').fill('Ann');
    await button(page, 'Play now').click();
    await page.getByText('bots will join you').waitFor();
    await page
      .locator(`${styled('screen', 'stage')} [data-state=bot]:visible`)
      .first()
      .waitFor({ timeout: 40_000 });
    await page.goto(site);
    await link(page, /Ann.*online/).waitFor();
  });

  it('has its own message for a wrong code, and for a page older than the server', async () => {
    const page = await open(`${site}t/zzzzzz`);
    await page.getByText('No table has this code').waitFor();
    const { code } = await createTable(server.url, { game: 'dice' });
    const before = (page) =>
      page.addInitScript(() => {
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (text) {
          send.call(this, text.replace(/"protocol":\d+/, '"protocol":0'));
        };
      });
    const old = await open(`${site}t/${code}`, { before });
    await old.getByText('This page is older than the server').waitFor();
    await button(old, 'Reload').waitFor();
    await expectAccessible(old);
  });
});
