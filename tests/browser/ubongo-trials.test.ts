import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { tablee } from '../testing/tablee.ts';
import { button, goTo, heading, inBrowser, link, store } from './testing/browsing.ts';
import { expectAccessible, expectFits } from './testing/checks.ts';
import { playFor } from './testing/pace.ts';
import { cardOn, giveUp, hurryUntil, matOf, player, secondsOn, shoutsOn } from './testing/ubongo-player.ts';

const clipboard = { permissions: ['clipboard-read', 'clipboard-write'] };
const copied = async (page) => {
  await page.getByText('Copied.').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
};

const at = (time) => ({ before: (page) => page.clock.install({ time }) });
const rowsOf = (page) => page.getByRole('listitem');

/** What `tablee replay` makes of the record. */
async function checkedDownload(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  return JSON.parse(tablee(['replay', '-', '--json'], readFileSync(await download.path())).stdout);
}

async function deleteOnlyGame(page) {
  await goTo(page, '#/games');
  await button(page, 'More').click();
  await button(page, 'Delete').click();
  await page.getByText('No games yet').waitFor();
}

/** Gives up every card of a day from this one, counted from 1. */
async function giveUpFrom(page, first) {
  for (let card = first; card <= 5; card++) {
    await page.getByText(`${card}/5`).waitFor();
    await cardOn(matOf(page));
    await giveUp(page);
    await button(page, card < 5 ? 'Next card' : 'See the result').click();
  }
}

inBrowser('Ubongo’s daily race and climb', (open) => {
  it('runs a daily race once, keeps a streak, and lets a friend race its times', async () => {
    const before = (page) => page.clock.install({ time: '2027-01-31T12:00:00' });
    const page = await open('#/ubongo/daily', { ...clipboard, before });
    await store(page, 'preferences', { name: '<b>Zoé/1' });
    await store(page, 'ubongo.days', { '2027-01-30': { times: [1, 2, 3, 4, 5], spent: 0, isOnTime: true } });
    const me = await player(page, 'mouse');
    await button(page, 'Start').click();
    const first = await cardOn(matOf(page));
    await playFor(page, 20_000);
    await page.reload();
    await button(page, 'Resume').click();
    for (let card = 0; card < 5; card++) {
      if (card === 2) await giveUp(page);
      else await me.solve();
      await button(page, card < 4 ? 'Next card' : 'See the result').click();
    }
    await page.getByText('2\u00a0days in a row').waitFor();
    await link(page, '31 January 2027: Bronze medal').waitFor();
    await button(page, /^Share/).click();
    const text = await copied(page);
    expect(text).toMatch(/^Ubongo · 31 January 2027\n🐢.❌.. .* 🔥2\n/u);

    await goTo(page, '#/ubongo/daily/2027-01-31/900-900-900-900-900/Bob');
    await page.getByText('Bob wins this one.').waitFor();
    await expectAccessible(page);

    const friend = await open(text.split(' ').at(-1), { device: 'phone', before });
    await friend.getByText('<b>Zoé/1 challenges you').waitFor();
    await expectAccessible(friend);
    await button(friend, 'Start').tap();
    expect(await cardOn(matOf(friend))).toEqual(first);
    await expectFits(friend);
    await expectAccessible(friend);
    await hurryUntil(shoutsOn(friend.getByRole('listitem')));
  });

  it('ends a climb at the third failure', async () => {
    const page = await open('#/ubongo/climb', { before: (page) => page.clock.install() });
    await expectAccessible(page);
    await button(page, 'Start a climb').click();
    await (await player(page, 'mouse')).solve();
    await button(page, 'Next card').click();
    await button(page, 'Next card').waitFor({ state: 'hidden' });
    await hurryUntil(button(page, 'Next card'));
    await expectFits(page);
    await expectAccessible(page);
    await goTo(page, '#/ubongo/climb');
    await page.reload();
    await page.getByRole('img', { name: '1\u00a0card, 2\u00a0lives left' }).waitFor();
    await button(page, 'Resume').click();
    await button(page, 'Next card').click();
    await giveUp(page);
    await button(page, 'Next card').click();
    await giveUp(page);
    await page.clock.fastForward(60_000);
    await page.getByText('Here is a solution.').first().waitFor();
    await page.getByText(/^Start (at the ring|with piece 1)/).waitFor();
    await button(page, 'See the result').click();
    await heading(page, 'Climb over: 1\u00a0card').waitFor();
    await page.getByText('Your best: 1\u00a0card').waitFor();
    await expectAccessible(page);
    expect(await checkedDownload(page)).toEqual({
      game: 'ubongo-climb',
      players: ['Me'],
      scores: [1],
      winners: [0],
    });
  });

  it('carries a day on from the home page, past midnight, and replays it', async () => {
    const page = await open('#/ubongo/daily', at('2027-01-31T23:50:00'));
    await button(page, 'Start').click();
    await (await player(page, 'mouse')).solve();
    await button(page, 'Next card').click();
    await button(page, 'Pause').click();
    await link(page, 'Home').click();
    await page.clock.fastForward(3_600_000);
    await link(page, /^Ubongo: daily race/).click();
    await button(page, 'Resume').click();
    await giveUpFrom(page, 2);
    await heading(page, '31 January 2027').waitFor();
    await page.getByText('1\u00a0day in a row').waitFor();
    await expectAccessible(page);
    expect(await checkedDownload(page)).toMatchObject({ game: 'ubongo-daily', scores: [1] });

    await link(page, 'Replay').click();
    await button(page, 'Next move').click();
    expect((await cardOn(matOf(page, 'Me'))).pieces).toEqual([17, 20]);
    await expectFits(page);
    await expectAccessible(page);
    await button(page, 'Play').click();
    await hurryUntil(shoutsOn(page));
    await hurryUntil(page.getByText('5/5'));
    await goTo(page, '#/ubongo/daily');
    await heading(page, '1 February 2027').waitFor();
    await button(page, 'Start').waitFor();
  });

  it('keeps a day whose game is deleted, half played or finished, and gives no second try', async () => {
    const page = await open('#/ubongo/daily', at('2027-01-31T12:00:00'));
    await button(page, 'Start').click();
    await (await player(page, 'mouse')).solve();
    await button(page, 'Next card').click();
    await page.getByText('2/5').waitFor();
    await playFor(page, 120_000);
    await deleteOnlyGame(page);
    await goTo(page, '#/ubongo/daily');
    await button(page, 'Resume').click();
    await cardOn(matOf(page));
    expect(await secondsOn(page)).toBeGreaterThanOrEqual(120);
    await giveUpFrom(page, 2);
    const sheet = await page.getByRole('table').textContent();
    expect(sheet).toMatch(/(given up.*){4}1\/5/);

    await deleteOnlyGame(page);
    await goTo(page, '#/ubongo/daily');
    await page.reload();
    await page.getByText('1\u00a0day in a row').waitFor();
    expect(await page.getByRole('table').textContent()).toBe(sheet);
    expect(await button(page, /^(Start|Resume)$/).count()).toBe(0);
  });

  it('stops the clock while its tab is closed or hidden, and gives no time back', async () => {
    const first = await open('#/ubongo/daily', { ...at('2027-01-31T12:00:00'), tolerates: /404/ });
    await button(first, 'Start').click();
    await cardOn(matOf(first));
    await playFor(first, 120_000);
    const address = first.url();
    // A page that is closing gets nothing more into IndexedDB.
    await first.evaluate(() => {
      IDBDatabase.prototype.transaction = () => ({
        done: new Promise(() => {}),
        objectStore: () => ({ count: () => new Promise(() => {}) }),
      });
    });
    await first.goto(address.replace(/#.*/, 'icon.svg'));
    const page = await first.context().newPage();
    await page.clock.fastForward(7_200_000);
    await page.goto(address);
    await button(page, 'Resume').click();
    const hide = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);
    await cardOn(matOf(page));
    await hide(true);
    await heading(page, 'Paused').waitFor();
    expect(await matOf(page).isVisible()).toBe(false);
    await page.clock.fastForward(7_200_000);
    await hide(false);
    await button(page, 'Resume').click();
    expect(Math.floor((await secondsOn(page)) / 120)).toBe(1);
  });

  it('takes two taps for one, and shows one climb in two tabs until it is deleted', async () => {
    const page = await open('#/ubongo/climb', at('2027-01-31T12:00:00'));
    const tapTwice = (name) => button(page, name).evaluate((element) => [element.click(), element.click()]);
    await tapTwice('Start a climb');
    await cardOn(matOf(page));
    await button(page, 'Pause').click();
    await button(page, 'Give up this card').click();
    await tapTwice('Give up?');
    await tapTwice('Next card');
    const card = await cardOn(matOf(page));

    const tab = await page.context().newPage();
    await tab.goto(page.url().replace(/#.*/, '#/ubongo/climb'));
    await tab.getByRole('img', { name: '0\u00a0cards, 2\u00a0lives left' }).waitFor();
    await button(tab, 'Resume').click();
    expect(await cardOn(matOf(tab))).toEqual(card);
    await giveUp(tab);
    await page.getByRole('img', { name: '0\u00a0cards, 1\u00a0life left' }).waitFor();
    await page.close();
    await goTo(tab, '#/games');
    await expect
      .poll(() => rowsOf(tab).allTextContents())
      .toEqual([expect.stringMatching(/^Ubongo: the climb/)]);
    await deleteOnlyGame(tab);
    await goTo(tab, '#/ubongo/climb');
    await button(tab, 'Start a climb').waitFor();
    expect(await button(tab, 'Resume').count()).toBe(0);
  });
});
