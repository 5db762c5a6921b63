import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { gamesOf, RELEASES } from '../../src/games/testing/released-games.ts';
import { button, goTo, heading, inStillBrowser, link } from './testing/browsing.ts';
import { expectAccessible } from './testing/checks.ts';
import { diceShown, playShortTurn, rollButton, startDice, stopButton, totalsOn } from './testing/dice.ts';
import { cardOn, giveUp, matOf } from './testing/ubongo-player.ts';

async function downloadLatest(page) {
  await goTo(page, '#/games');
  await button(page, 'More').first().click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  await page.keyboard.press('Escape');
  return { name: 'game.json', mimeType: 'application/json', buffer: await readFile(await download.path()) };
}

async function openFile(page, file) {
  await goTo(page, '#/games');
  await page.getByLabel('Open a saved game').setInputFiles(file);
  await page.getByRole('dialog').waitFor();
}

async function giveUpCards(page, count) {
  for (let card = 0; card < count; card++) {
    await cardOn(matOf(page));
    await giveUp(page);
    await button(page, /^(Next card|See the result)$/).click();
    await button(page, /^(Next card|See the result)$/).waitFor({ state: 'detached' });
  }
}

const countGames = (page) => button(page, 'More').count();

inStillBrowser('my games', (open) => {
  it('take in a saved game once, and carry it on from its last roll', async () => {
    const first = await startDice(open, {});
    let total = await playShortTurn(first);
    await rollButton(first).click();
    await stopButton(first).waitFor();
    const dice = await diceShown(first);
    const file = await downloadLatest(first);
    await openFile(first, file);
    await first.keyboard.press('Escape');
    expect(await countGames(first)).toBe(1);

    const page = await open('', { device: 'phone' });
    await openFile(page, file);
    await expectAccessible(page);
    await link(page, 'Carry on').tap();
    await expect.poll(() => diceShown(page)).toEqual(dice);
    total += Number(/\d+/.exec(await stopButton(page).textContent())[0]);
    await stopButton(page).tap();
    for (let round = 2; round < 6; round++) total += await playShortTurn(page);
    await link(page, 'Replay').waitFor();
    await page.reload();
    await expect.poll(() => totalsOn(page)).toEqual([total]);
    await link(page, 'Replay').tap();
    await page.getByText('Every move checked').waitFor();
    await openFile(page, file);
    await page.reload();
    await expect.poll(() => countGames(page)).toBe(1);
  });

  it.each(RELEASES)('replay every game that %s recorded, at both ends', async (release) => {
    const page = await open();
    for (const { record } of gamesOf(release)) {
      await openFile(page, {
        name: 'game.json',
        mimeType: 'application/json',
        buffer: Buffer.from(JSON.stringify(record)),
      });
      await link(page, 'Replay').click();
      await page.getByRole('slider').press('End');
      expect(Number(await page.getByRole('slider').inputValue())).toBeGreaterThan(0);
    }
    await goTo(page, '#/games');
    await expect.poll(() => countGames(page)).toBe(gamesOf(release).length);
  });

  it('do not take a friend’s daily game for today’s try', async () => {
    const friend = await open('#/dice/daily');
    await button(friend, 'Play today’s game').click();
    for (let round = 0; round < 6; round++) await playShortTurn(friend);
    await button(friend, 'Share my score').waitFor();
    const page = await open();
    await openFile(page, await downloadLatest(friend));
    await link(page, 'Replay').click();
    await page.getByText('Every move and every roll checked').waitFor();
    await goTo(page, '#/dice/daily');
    await button(page, 'Play today’s game').waitFor();
  });

  it('take a file’s daily race for today’s only once it is resumed, and show a finished one as a friend’s', async () => {
    const friend = await open('#/ubongo/daily');
    await button(friend, 'Start').click();
    await giveUpCards(friend, 1);
    const begun = await downloadLatest(friend);
    await goTo(friend, '#/ubongo/daily');
    await button(friend, 'Resume').click();
    await giveUpCards(friend, 4);
    const finished = await downloadLatest(friend);

    const page = await open();
    await openFile(page, finished);
    await page.getByRole('dialog').getByRole('listitem').click();
    await page.getByText('A friend challenges you.').waitFor();
    await page.getByRole('row', { name: /^Total 0\/5/ }).waitFor();
    await openFile(page, begun);
    await link(page, 'Carry on').click();
    await heading(page, 'Paused').waitFor();
    await goTo(page, '#/ubongo/daily');
    await button(page, 'Start').waitFor();
    await page.goBack();
    await button(page, 'Resume').click();
    await heading(page, 'Paused').waitFor({ state: 'detached' });
    await goTo(page, '#/ubongo/daily');
    await page.getByRole('row', { name: /^Total 0\/5/ }).waitFor();

    await button(friend, 'More').click();
    await button(friend, 'Delete').click();
    await friend.getByText('No games yet').waitFor();
    await openFile(friend, begun);
    await link(friend, 'Carry on').click();
    await friend.getByText('A day has only one try').first().waitFor();
  });

  it('go on with a climb that has come back from another device, and not with its older table', async () => {
    const page = await open('#/ubongo/climb');
    await button(page, 'Start a climb').click();
    await cardOn(matOf(page));
    const other = await open();
    await openFile(other, await downloadLatest(page));
    await link(other, 'Carry on').click();
    await button(other, 'Resume').click();
    await giveUpCards(other, 1);
    await openFile(page, await downloadLatest(other));
    await link(page, 'Carry on').click();
    await button(page, 'Resume').click();
    await heading(page, 'Paused').waitFor({ state: 'detached' });
    const table = page.url();
    await goTo(page, '#/ubongo/climb');
    await button(page, 'Resume').click();
    await page.waitForURL(/#\/game/);
    expect(page.url()).toBe(table);
  });

  it('get a deleted game back whole, from another screen too', async () => {
    const page = await startDice(open, {});
    const points = await playShortTurn(page);
    await rollButton(page).waitFor();
    await goTo(page, '#/games');
    await button(page, 'More').click();
    await button(page, 'Delete').click();
    await page.getByText('No games yet').waitFor();
    await link(page, 'Choose a game').click();
    await button(page, 'Undo').click();
    await page.getByRole('listitem').click();
    await expect.poll(() => totalsOn(page)).toEqual([points]);
  });
});
