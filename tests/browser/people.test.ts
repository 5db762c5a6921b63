// Several people on one device, and a player's file, on a static host.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { button, goTo, heading, inStillBrowser, link, styled } from './testing/browsing.ts';
import { expectAccessible } from './testing/checks.ts';
import { playShortTurn, totalsOn } from './testing/dice.ts';
import {
  addPerson,
  confirmGrave,
  expectGames,
  finishDice,
  playSoloDice,
  setName,
  switchTo,
} from './testing/player.ts';
import { factsOn, fillStorage, fixture } from './testing/storage.ts';
import { cardOn, giveUp, matOf, player } from './testing/ubongo-player.ts';

const before = (page) => page.clock.install({ time: '2027-01-31T12:00:00' });
const importFile = (page, buffer) =>
  page.getByLabel('Import a file').setInputFiles({ name: 'me.json', mimeType: 'application/json', buffer });

inStillBrowser('people who share a device', (open) => {
  it('each pick a face, and have their own games and dailies', async () => {
    const page = await open('', { device: 'phone', before });
    await setName(page, 'Zoé');
    await page.getByRole('radio', { name: 'Owl' }).check();
    await page.getByRole('radio', { name: 'Purple' }).check();
    await expectAccessible(page);
    await goTo(page, '#/ubongo/daily');
    await button(page, 'Start').click();
    await (await player(page, 'mouse')).solve();
    await expect.poll(async () => Object.keys(await factsOn(page, 'solve/'))).toEqual(['daily/2027-01-31/0']);
    const race = page.url();

    await addPerson(page, '<b>Max');
    expect(await page.getByRole('listitem').count()).toBe(0);
    await page.goto(race);
    await button(page, 'Start').click();
    await page.getByText('1/5').waitFor();
    await cardOn(matOf(page));
    await giveUp(page);
    await button(page, 'Next card').waitFor();
    await goTo(page, '#/ubongo/daily');
    await button(page, 'Resume').waitFor();
    expect(await page.getByText('in a row').count()).toBe(0);

    await goTo(page, '#/');
    await button(page, 'Player: <b>Max').click();
    await expectAccessible(page);
    await button(page, 'Zoé').click();
    await page.reload();
    await page.getByText('Hello, Zoé!').waitFor();
    await goTo(page, '#/ubongo/daily');
    await page.getByText('1\u00a0day in a row').waitFor();
    expect(await factsOn(page, 'profile/')).toEqual({ name: 'Zoé', face: 'owl', colour: 'purple' });
  });

  it('keep their own tab, whoever takes another', async () => {
    const page = await open();
    await setName(page, 'Zoé');
    const other = await page.context().newPage();
    await other.goto(page.url());
    await addPerson(other, 'Max');
    await page.bringToFront();
    await playSoloDice(page);
    await page.reload();
    await expectGames(page, 1);
    await expectGames(other, 0);
  });

  it('each get the result of a game round one screen, and delete it for themselves alone', async () => {
    const page = await open('', { device: 'phone' });
    await setName(page, 'Zoé');
    await goTo(page, '#/dice');
    await page.getByRole('radio', { name: 'One screen' }).click();
    await button(page, 'Who has seat 2?').click();
    await link(page, 'Add a person').click();
    await page.getByLabel('Name', { exact: true }).fill(' zoé');
    await button(page, 'Add').click();
    await page.getByText('already has that name').waitFor();
    await page.getByLabel('already has that name').fill('Max');
    await button(page, 'Add').click();
    await button(page, 'Who has seat 1?').click();
    await button(page, 'Max').click();
    await expect
      .poll(() => page.locator(styled('new-game', 'nameRow')).allTextContents())
      .toEqual(['Max', 'Zoé']);
    expect(await page.getByRole('textbox').count()).toBe(0);
    await button(page, 'Play').click();
    await playShortTurn(page);

    await switchTo(page, 'Zoé');
    await page.getByRole('listitem').getByRole('link').first().click();
    await finishDice(page, 11);
    const totals = await totalsOn(page);
    await expectGames(page, 1);
    const [result] = Object.values(await factsOn(page, 'result/'));
    expect(result).toMatchObject({
      seat: 1,
      seats: [
        { name: 'Max', score: totals[0] },
        { name: 'Zoé', score: totals[1] },
      ],
    });
    await goTo(page, '#/games');
    await button(page, 'More').click();
    await button(page, 'Delete').click();
    await page.getByText('No games yet').waitFor();
    await expectGames(page, 1);

    await switchTo(page, 'Max');
    expect(await button(page, 'Undo').count()).toBe(0);
    await expectGames(page, 1);
    await goTo(page, '#/games');
    await link(page, /^Rummikub/).click();
    await heading(page, 'Game over').waitFor();
    expect(await totalsOn(page)).toEqual(totals);
  });

  it('leave nothing behind when they are removed', async () => {
    const page = await open();
    await setName(page, 'Zoé');
    await playSoloDice(page);
    await addPerson(page, 'Max');
    await switchTo(page, 'Zoé');
    await goTo(page, '#/me/data');
    await button(page, 'Remove me from this device').click();
    expect(await button(page, 'Remove').isDisabled()).toBe(true);
    await confirmGrave(page, 'Remove');
    await page.getByText('Hello, Max!').waitFor();
    await expect.poll(() => factsOn(page, '')).toEqual({});
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Zoé|tablee.drafts"/);
  });

  it('are offered safety, and the browser is asked to keep its storage, only once there is a result', async () => {
    const before = (page) =>
      page.addInitScript(
        () => (StorageManager.prototype.persist = async () => (window.asked = (window.asked ?? 0) + 1)),
      );
    const page = await open('', { device: 'phone', before });
    await button(page, 'Player: Me').waitFor();
    await goTo(page, '#/dice/rules');
    await goTo(page, '#/');
    await button(page, 'Player: Me').waitFor();
    expect([await link(page, 'Keep it safe').count(), await page.evaluate('window.asked')]).toEqual([
      0,
      undefined,
    ]);
    await playSoloDice(page);
    await goTo(page, '#/');
    await link(page, 'Keep it safe').waitFor();
    await expect.poll(() => page.evaluate('window.asked')).toBe(1);
    await expectAccessible(page);
    await button(page, 'Not now').click();
    await page.reload();
    await expectGames(page, 1);
    await goTo(page, '#/');
    await button(page, 'Player: Me').waitFor();
    expect(await link(page, 'Keep it safe').count()).toBe(0);
  });
});

inStillBrowser('a player’s file', (open) => {
  it('carries everything to another browser, and doubles nothing the second time', async () => {
    const from = await open('icon.svg', { tolerates: /404/, before });
    const { values, tables, events } = fixture('browser-1');
    await fillStorage(from, {
      tables,
      events,
      values: { ...values, 'tablee.dice-own': fixture('dice-own') },
    });
    await from.goto(new URL('./', from.url()).href);
    await playSoloDice(from);
    await expect.poll(async () => Object.keys(await factsOn(from, 'log/')).length).toBe(1);
    await goTo(from, '#/me/data');
    await expectAccessible(from);
    const [download] = await Promise.all([
      from.waitForEvent('download'),
      button(from, 'Export everything').click(),
    ]);
    const file = readFileSync(await download.path());
    expect(download.suggestedFilename()).toBe('tablee-Zoé-2027-01-31.json');
    expect(String(file)).not.toContain(values['tablee.token'].value);

    const to = await open('#/me/data', { device: 'phone', before });
    await importFile(to, file);
    await heading(to, 'Are you Zoé?').waitFor();
    expect(await factsOn(to, 'result/')).toEqual({});
    await button(to, 'Yes, that’s me').click();
    await to.getByText('The file is imported.').waitFor();
    await goTo(to, '#/me/data');
    await importFile(to, file);
    await button(to, 'Both are me: merge').click();
    await heading(to, 'My profile').waitFor();
    expect(await factsOn(to, '')).toEqual(await factsOn(from, ''));
    await goTo(to, '#/games');
    await expect.poll(() => to.getByRole('listitem').count()).toBe(3);
    await goTo(to, '#/ubongo/companion');
    await to.getByText('Mamie').waitFor();
  });

  it('brings back a deleted game, renames nobody, and drops a copy of a game that was finished since', async () => {
    const exported = async (page) => {
      await goTo(page, '#/me/data');
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        button(page, 'Export everything').click(),
      ]);
      return readFileSync(await download.path());
    };
    const merge = async (page, file) => {
      await goTo(page, '#/me/data');
      await importFile(page, file);
      await button(page, 'Both are me: merge').click();
      await heading(page, 'My profile').waitFor();
      await goTo(page, '#/games');
    };
    const [from, to] = [await open('#/dice'), await open()];
    await setName(to, 'Max');
    await from.getByRole('radio', { name: 'Solo' }).click();
    await button(from, 'Play').click();
    await playShortTurn(from);
    const game = from.url();
    await setName(from, 'Zoé');
    await merge(to, await exported(from));
    await heading(to, 'In progress').waitFor();
    await from.goto(game);
    await finishDice(from, 5);
    const finished = await exported(from);
    await merge(to, finished);
    await heading(to, 'Finished').waitFor();
    expect(await to.getByRole('listitem').count()).toBe(1);
    await button(to, 'More').click();
    await button(to, 'Delete').click();
    await to.getByText('No games yet').waitFor();
    await merge(from, await exported(to));
    await heading(from, 'Finished').waitFor();
    await merge(to, finished);
    await link(to, /^Rummikub/).click();
    await heading(to, 'Game over').waitFor();
    expect((await factsOn(to, 'profile/')).name).toBe('Max');
  });

  it('is not made from storage that cannot be read', async () => {
    const page = await open('#/me/data');
    await button(page, 'Export everything').waitFor();
    await page.evaluate(() => {
      IDBDatabase.prototype.transaction = () => {
        throw new DOMException('Lost', 'UnknownError');
      };
    });
    await button(page, 'Export everything').click();
    await page.getByText('so no file was made').waitFor();
  });

  it('is refused with its cause, and changes nothing', async () => {
    const page = await open('#/me/data');
    const whole = readFileSync(new URL('../../src/notation/fixtures/player-1.json', import.meta.url));
    await importFile(page, whole.subarray(0, whole.length - 40));
    await page
      .getByRole('alert')
      .filter({ hasText: /^Line \d+/ })
      .waitFor();
    await importFile(page, readFileSync(new URL('../../src/table/fixtures/dice-1.json', import.meta.url)));
    await page.getByText('Open it from My games.').waitFor();
    expect(Object.keys(await factsOn(page, ''))).toEqual(['profile/colour', 'profile/face']);
  });

  it.each(['from its file', 'from the browser’s storage'])('opens whole in version 1, %s', async (how) => {
    const page = await open('icon.svg', { tolerates: /404/, before });
    if (how !== 'from its file') await fillStorage(page, fixture('people-1'));
    await page.goto(new URL('./#/me/data', page.url()).href);
    if (how === 'from its file') {
      await importFile(
        page,
        readFileSync(new URL('../../src/notation/fixtures/player-1.json', import.meta.url)),
      );
      await button(page, 'Yes, that’s me').click();
      await heading(page, 'My profile').waitFor();
    }
    await expectGames(page, 1);
    for (const [address, text] of [
      ['', 'Hello, Zoé!'],
      ['ubongo/bests', 'Solo, easy, 90\u00a0s'],
      ['ubongo/daily', '1\u00a0day in a row'],
      ['ubongo/climb', 'Your best: 4\u00a0cards'],
      ['dice/trainer', 'in a row: 3 · Record: 8'],
      ['dice/daily', 'Share my score'],
    ]) {
      await goTo(page, `#/${address}`);
      await page.getByText(text).waitFor();
    }
    await link(page, 'Review').click();
    await link(page, 'Replay').waitFor();
    if (how !== 'from its file') await switchTo(page, 'Max');
    expect(
      (await page.evaluate(() => Object.keys(localStorage))).filter((key) => key.endsWith('.damaged')),
    ).toEqual([]);
  });

  it('gives a result to each game that an earlier release finished', async () => {
    const { events, secret, ...header } = JSON.parse(
      readFileSync(new URL('../../src/table/fixtures/dice-1.json', import.meta.url), 'utf8'),
    );
    const save = { ...header, secret, players: ['Zoé', 'Pixel'], scores: [1, 2], winners: [1], updatedAt: 1 };
    const page = await open('icon.svg', { tolerates: /404/ });
    await fillStorage(page, {
      tables: [save],
      events: { [save.code]: events.map((event) => ({ ...event, check: undefined })) },
    });
    await page.goto(new URL('./', page.url()).href);
    await expectGames(page, 1);
    await expect.poll(async () => Object.keys(await factsOn(page, 'log/')).length).toBe(1);
    await page.reload();
    await expectGames(page, 1);
    await goTo(page, `#/game/${save.code}`);
    await heading(page, 'Game over').waitFor();
  });
});
