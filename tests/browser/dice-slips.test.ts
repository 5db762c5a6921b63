import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { ALL_FACES, DEFAULT_DICE } from '../../src/games/dice/face.ts';
import { makeDice } from '../../src/notation/dice-file.ts';
import { button, goTo, heading, inBrowser, link, store } from './testing/browsing.ts';
import { die, playShortTurn, rollButton, startDice, stopButton, totalsOn } from './testing/dice.ts';
import { centreOf } from './testing/fingers.ts';
import { doubleTap, pressNextAfter, tapAt } from './testing/pace.ts';

const OWN = Array.from({ length: 9 }, (_, i) => ALL_FACES.slice(6 * i, 6 * i + 6));
const EVENING = new Date('2027-01-31T23:50:00Z');
const inTheEvening = { timezoneId: 'UTC', before: (page) => page.clock.install({ time: EVENING }) };

async function write(page, cell, points) {
  await button(page, cell).first().click();
  await page.getByLabel('Just the points').click();
  await button(page, new RegExp(`^Write ${points}\\s`)).click();
}

async function playDay(page) {
  await button(page, 'Play today’s game').click();
  for (let round = 0; round < 6; round++) await playShortTurn(page);
  await button(page, 'Share my score').waitFor();
}

async function deleteLatest(page) {
  await goTo(page, '#/games');
  await button(page, 'More').first().click();
  await button(page, 'Delete').click();
  await page.getByText('The game is deleted.').waitFor();
}

inBrowser('a quick tap beside Faster', (open) => {
  it('rolls, once the bot has finished', async () => {
    const page = await startDice(open, { mode: 'bots', rivals: 1, level: 1 }, { device: 'phone' });
    const faster = button(page, 'Faster');
    await playShortTurn(page);
    await faster.tap();
    await button(page, 'Stop').waitFor();
    await pressNextAfter(page, 200);
    await tapAt(page, await centreOf(rollButton(page)));
    await stopButton(page).waitFor();
  });
});

inBrowser('a slip on the pad', (open) => {
  it('is undone in its own cell, and leaves the next turn written', async () => {
    const page = await open('#/dice/pad', { device: 'phone' });
    await write(page, /^Player 1, round 1/, 20);
    await write(page, /^Player 1, round 1: 20/, 7);
    await write(page, /^Player 2, round 1/, 4);
    await page.getByText(/Player 1, round 1 was 20\spoints/).waitFor();
    await page.keyboard.press('Control+z');
    await expect.poll(() => totalsOn(page)).toEqual([20, 4]);
  });

  it('neither renames nor reorders the others when it removes a player', async () => {
    const page = await open('#/dice/pad');
    await button(page, 'Add a player').click();
    await button(page, 'Add a player').click();
    await write(page, /^Player 3, round 1/, 5);
    await doubleTap(button(page, 'Remove player 1'), () => button(page, 'Undo').waitFor());
    await button(page, 'Player 4, round 1').waitFor();
    expect(await totalsOn(page)).toEqual([0, 5, 0]);
    await button(page, 'Undo').click();
    await expect.poll(() => totalsOn(page)).toEqual([0, 0, 5, 0]);
    await page.getByLabel('Name of player 1').fill('Léa');
    await page.getByLabel('Name of player 4').fill('léa ');
    await button(page, 'léa (2), round 1').waitFor();
  });

  it('offers no undo over the next turn’s dialog, and brings a player back without losing that turn', async () => {
    const page = await open('#/dice/pad', { device: 'phone' });
    await button(page, 'Add a player').click();
    await button(page, 'Remove player 1').click();
    await button(page, 'Undo').waitFor();
    await button(page, 'Player 2, round 1').click();
    await page.getByLabel('Just the points').waitFor();
    expect(await button(page, 'Undo').count()).toBe(0);
    await page.keyboard.press('Escape');
    await write(page, /^Player 2, round 1/, 20);
    await button(page, 'Undo').click();
    await expect.poll(() => totalsOn(page)).toEqual([0, 20, 0]);
    await button(page, 'Player 3, round 1').waitFor();
  });

  it('of the edition takes no round off the sheet', async () => {
    const page = await open('#/dice/pad');
    await write(page, /^Player 1, round 6/, 30);
    await page.getByLabel('English', { exact: true }).click();
    await page.getByText('keep their points').waitFor();
    expect(await totalsOn(page)).toEqual([30, 0]);
  });
});

inBrowser('own dice', (open) => {
  it('come back after "Start again", and reach the next game once corrected', async () => {
    const page = await open('#/dice/own');
    await page.getByText('Paste a list').waitFor();
    await store(page, 'plans', { dice: { mode: 'solo', options: { dice: DEFAULT_DICE } } });
    await die(page, 'red 1').click();
    await button(page, 'Start again').click();
    await button(page, 'Undo').click();
    await button(page, 'Die 1 red 1').waitFor();
    await page.getByText('Paste a list').click();
    await page.getByLabel('A line of six faces').fill(makeDice(OWN));
    await button(page, 'Read the list').click();
    await link(page, 'Back').click();
    await button(page, 'Play').click();
    await rollButton(page).waitFor();
    await goTo(page, '#/games');
    await button(page, 'More').click();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
    expect(JSON.parse(await readFile(await download.path(), 'utf8')).events[0].options.dice).toEqual(OWN);
  });
});

inBrowser('counting by hand', (open) => {
  it('asks before it scores a bare tray', async () => {
    const page = await startDice(open, { options: { byHand: true } });
    await rollButton(page).click();
    await stopButton(page).click();
    await button(page, /^Score 0/).click();
    await button(page, 'Lay out my dice').click();
    await page.getByText('Round 1 of 6').first().waitFor();
    await button(page, /^Score 0/).click();
    await button(page.getByRole('dialog'), /^Score 0/).click();
    await page.getByText('Round 2 of 6').first().waitFor();
  });
});

inBrowser('the daily game', (open) => {
  it('has one set of rules, and the trainer’s reach no game', async () => {
    const page = await open('#/dice/trainer');
    await page.getByText('Rules and dice').click();
    await page.getByLabel('English', { exact: true }).click();
    await link(page, 'Back').click();
    await page.getByText(/^6\srounds$/).waitFor();
    await store(page, 'plans', { dice: { options: { preset: 'en', lenientNine: true } } });
    await page.getByText('English edition, house rule').waitFor();
    await goTo(page, '#/dice/daily');
    await button(page, 'Play today’s game').click();
    await page.getByText('Round 1 of 6').first().waitFor();
  });

  it('gives no second try when it is deleted, and turns to the next day by itself', async () => {
    const page = await open('#/dice/daily', inTheEvening);
    await button(page, 'Play today’s game').click();
    await playShortTurn(page);
    await deleteLatest(page);
    await goTo(page, '#/game/dice-2027-01-31');
    await page.getByText('today’s game is not here').waitFor();
    await page.clock.fastForward('08:00:00');
    await heading(page, /1 February/).waitFor();
    await playDay(page);
    await page
      .getByText(/^\w+ medal$/)
      .first()
      .waitFor();
    await page.clock.fastForward('24:00:00');
    await link(page, 'Today’s game').click();
    await link(page, /^1 February 2027: \w+ medal/).waitFor();
    await button(page, 'Play today’s game').waitFor();
  });

  it('can be resumed as soon as its deletion is undone', async () => {
    const page = await open('#/dice/daily');
    await button(page, 'Play today’s game').click();
    await rollButton(page).waitFor();
    await deleteLatest(page);
    await goTo(page, '#/dice/daily');
    await page.getByText('today’s game is not here').waitFor();
    await button(page, 'Undo').click();
    await page.getByText('Resume').waitFor();
  });

  it('keeps the score of a deleted day, in version 1', async () => {
    const page = await open('', inTheEvening);
    const text = await readFile(new URL('fixtures/dice-deleted-day-1.json', import.meta.url), 'utf8');
    await page.evaluate((text) => localStorage.setItem('tablee.dice-deleted-day', text), text);
    await page.reload();
    await goTo(page, '#/dice/daily');
    await page.getByText(/^47\spoints$/).waitFor();
  });
});
