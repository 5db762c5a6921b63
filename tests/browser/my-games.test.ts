import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { button, goTo, inBrowser, link } from './testing/browsing.ts';
import { expectAccessible } from './testing/checks.ts';
import { diceShown, playShortTurn, rollButton, startDice, stopButton, totalsOn } from './testing/dice.ts';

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

const countGames = (page) => button(page, 'More').count();

inBrowser('my games', (open) => {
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
