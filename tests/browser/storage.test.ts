import { expect, it } from 'vitest';
import { button, heading, inBrowser, link } from './testing/browsing.ts';
import { expectAccessible } from './testing/checks.ts';
import { diceShown, playShortTurn, rollButton, stopButton, totalsOn } from './testing/dice.ts';
import { factsOn, fillStorage, fixture } from './testing/storage.ts';
import { cardOn, giveUp, matOf, secondsOn } from './testing/ubongo-player.ts';

const VERSION_1 = fixture('browser-1');

inBrowser('this browser’s storage', (open) => {
  /** Fills it from a page of the same site that runs none of the app, then opens the app. */
  async function holding(contents, address, visit = {}) {
    const page = await open('icon.svg', { tolerates: /404/, ...visit });
    await fillStorage(page, contents);
    const visitPage = (address) => page.goto(new URL(`./${address}`, page.url()).href);
    await visitPage(address);
    return { page, visitPage };
  }

  it('opens whole from version 1', async () => {
    const { page, visitPage } = await holding(VERSION_1, '#/games', {
      before: (page) => page.clock.setSystemTime('2027-01-31T12:00'),
    });
    await link(page, /^Rummikub/).waitFor();
    await expectAccessible(page);
    await link(page, /^Rummikub/).click();
    await stopButton(page).waitFor();
    expect(await totalsOn(page)).toEqual(VERSION_1.tables.find(({ game }) => game === 'dice').scores);
    expect(await diceShown(page, '[aria-pressed=true]')).toEqual(['black 2']);
    await page.goBack();
    await link(page, /^Ubongo/).click();
    await button(page, 'Resume').click();
    expect((await cardOn(matOf(page))).pieces).toHaveLength(3);
    for (const [address, text] of [
      ['dice/pad', '3 of 9 dice'],
      ['ubongo', 'Hard · 300\u00a0s'],
      ['ubongo/bests', 'Solo, easy, 90\u00a0s'],
      ['ubongo/daily', '1\u00a0day in a row'],
      ['ubongo/climb', 'Your best: 4\u00a0cards'],
      ['ubongo/workshop', '1\u00a0solution'],
      ['ubongo/companion', 'Mamie'],
      ['ubongo/companion/timer', '45\u00a0s'],
      ['ubongo/companion/solution', 'This card can be solved.'],
    ]) {
      await visitPage(`#/${address}`);
      await page.getByText(text).waitFor();
    }
    await visitPage('#/ubongo/climb');
    await button(page, 'Resume').click();
    await page.locator('[data-place=card]').waitFor();
    const keys = await page.evaluate(() => Object.keys(localStorage));
    // Bests and days have become facts.
    expect(Object.keys(VERSION_1.values).filter((key) => !keys.includes(key))).toEqual([
      'tablee.ubongo.bests',
      'tablee.ubongo.days',
    ]);
    expect((await factsOn(page, 'profile/')).name).toBe('Zoé');
    expect(keys.filter((key) => key.endsWith('.damaged'))).toEqual([]);
  });

  it('opens a tally of version 2, and drafts of version 1', async () => {
    const values = { 'tablee.ubongo.tally': fixture('ubongo-tally-2'), 'tablee.drafts': fixture('drafts-1') };
    const { page, visitPage } = await holding({ values }, '#/ubongo/companion');
    await page.getByRole('row', { name: 'Total 2 1' }).waitFor();
    await visitPage('#/ubongo/practice/1447zs0hmf');
    await page.locator('[data-place=card]').waitFor();
  });

  const HALF_DAY_1 = {
    version: 1,
    value: {
      ...VERSION_1.values['tablee.ubongo.days'].value,
      '2027-01-31': { times: [9100, null], spent: 42_000, isOnTime: true },
    },
  };

  it.each([
    [1, HALF_DAY_1, 0],
    [2, fixture('ubongo-days-2'), 1],
  ])('carries on a half-played day of version %i, with its time and its streak', async (_, days, friends) => {
    const { page } = await holding({ values: { 'tablee.ubongo.days': days } }, '#/ubongo/daily', {
      before: (page) => page.clock.setFixedTime('2027-01-31T12:00'),
    });
    await page.getByText('2\u00a0days in a row').waitFor();
    await page.getByText('9.1\u00a0s').first().waitFor();
    await button(page, 'Resume').click();
    await page.getByText('3/5').waitFor();
    await cardOn(matOf(page));
    expect(await secondsOn(page)).toSatisfy((spent) => spent >= 42 && spent < 72);
    expect(await page.getByRole('listitem').filter({ hasText: 'Max' }).count()).toBe(friends);
  });

  it('logs the pause that a closing page could only note', async () => {
    // The sand of 300 s had run for 100 s.
    const events = { ...VERSION_1.events, debbbe649d: VERSION_1.events.debbbe649d.slice(0, -1) };
    const values = { 'tablee.pauses': fixture('pauses-1') };
    const { page } = await holding({ ...VERSION_1, values, events }, '#/game/debbbe649d', {
      before: (page) => page.clock.setFixedTime('2027-01-31T12:00'),
    });
    await button(page, 'Resume').click();
    expect(await secondsOn(page)).toSatisfy((left) => left <= 200 && left > 170);
  });

  it('pauses a race that is restored in a hidden tab', async () => {
    const events = { ...VERSION_1.events, debbbe649d: VERSION_1.events.debbbe649d.slice(0, -1) };
    const { page } = await holding({ ...VERSION_1, events }, '#/game/debbbe649d', {
      before: (page) => page.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true })),
    });
    await heading(page, 'Paused').waitFor();
  });

  it('sets damaged values aside with a message, and refuses only the game that is damaged', async () => {
    const [dice] = VERSION_1.tables.filter(({ game }) => game === 'dice');
    const events = { ...VERSION_1.events, [dice.code]: VERSION_1.events[dice.code].toSpliced(2, 1) };
    const values = { 'tablee.preferences': '{"version":1,"val', 'tablee.plans': { version: 1, value: 7 } };
    const { page } = await holding({ values, tables: [...VERSION_1.tables, { code: 'junk' }], events }, '');
    await page.getByText('is damaged. It has been set aside').waitFor();
    expect(await page.evaluate(() => localStorage['tablee.preferences.damaged'])).toBe('{"version":1,"val');
    await expectAccessible(page);
    await page.getByRole('listitem').filter({ hasText: 'Rummikub' }).click();
    await page.getByText('This saved game is damaged').waitFor();
    await page.goBack();
    await page.getByRole('listitem').filter({ hasText: 'Ubongo' }).click();
    await heading(page, 'Paused').waitFor();
  });

  it('leaves what a newer version stored as it is', async () => {
    const values = { 'tablee.preferences': '{"version":99,"value":[]}' };
    const { page } = await holding({ values, version: 2 }, '');
    await page.getByText('comes from a newer version').waitFor();
    await button(page, 'Settings').click();
    await page.getByRole('combobox').selectOption('Français');
    await page.locator('html[lang=fr]').waitFor();
    expect(await page.evaluate(() => localStorage['tablee.preferences'])).toBe(values['tablee.preferences']);
  });

  it('says when it is full, plays on, and saves the whole game once there is room', async () => {
    const page = await open('#/dice');
    const session = await page.context().newCDPSession(page);
    const origin = new URL(page.url()).origin;
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await page.getByRole('radio', { name: 'Solo' }).click();
    await button(page, 'Play').click();
    await page.getByText('storage is full or turned off').waitFor();
    await button(page, 'Dismiss').click();
    const points = await playShortTurn(page);
    await session.send('Storage.overrideQuotaForOrigin', { origin });
    await rollButton(page).click();
    await stopButton(page).waitFor();
    await page.reload();
    await stopButton(page).waitFor();
    expect(await totalsOn(page)).toEqual([points]);
  });

  it('carries a day on after a reload, where only IndexedDB fails', async () => {
    const before = (page) =>
      page.addInitScript(() => {
        IDBFactory.prototype.open = () => {
          throw new DOMException('Denied', 'SecurityError');
        };
      });
    const page = await open('#/ubongo/daily', { before });
    await button(page, 'Start').click();
    await button(page, 'Dismiss').click();
    await giveUp(page);
    await button(page, 'Next card').waitFor();
    await page.reload();
    await button(page, 'Resume').click();
    await page.getByText('2/5').waitFor();
  });

  it('plays with storage turned off', async () => {
    const before = (page) =>
      page.addInitScript(() => {
        for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
          Object.defineProperty(window, name, {
            get() {
              throw new DOMException('Denied', 'SecurityError');
            },
          });
        }
      });
    const page = await open('#/ubongo', { before });
    await page.getByText('storage is full or turned off').waitFor();
    await button(page, 'Dismiss').click();
    await button(page, 'Play').click();
    await button(page, /^Blue pile/).click();
    expect((await cardOn(matOf(page))).pieces).toHaveLength(2);
  });

  it('keeps two tabs on one game, resumes it after both are closed, and saves it whole if it is deleted in play', async () => {
    const page = await open('#/dice');
    await page.getByRole('radio', { name: 'Solo' }).click();
    await button(page, 'Play').click();
    await rollButton(page).waitFor();
    const [address, context] = [page.url(), page.context()];
    const tab = await context.newPage();
    await tab.goto(address);
    await rollButton(tab).click();
    await stopButton(page).waitFor();
    const rolled = await diceShown(page);
    await Promise.all([page.close(), tab.close()]);
    const later = await context.newPage();
    await later.goto(address.replace(/#.*/, ''));
    await later.getByRole('listitem').click();
    await expect.poll(() => diceShown(later)).toEqual(rolled);

    const list = await context.newPage();
    await list.goto(address.replace(/#.*/, '#/games'));
    await button(list, 'More').click();
    await button(list, 'Delete').click();
    await list.getByText('No games yet').waitFor();
    await expectAccessible(list);
    await stopButton(later).click();
    await rollButton(later).waitFor();
    await list.goto(address);
    await rollButton(list).waitFor();
  });
});
