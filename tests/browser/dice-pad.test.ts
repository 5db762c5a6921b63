import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { ALL_FACES, DEFAULT_DICE } from '../../src/games/dice/face.ts';
import { makeDice } from '../../src/notation/dice-file.ts';
import { button, goTo, heading, inBrowser, link, styled } from './testing/browsing.ts';
import { expectAccessible } from './testing/checks.ts';
import { bestKeep, diceShown, die, expectText, rollButton, stopButton, totalsOn } from './testing/dice.ts';

/** The faces in order, six to a die: nothing like the default dice. */
const OWN = Array.from({ length: 9 }, (_, i) => ALL_FACES.slice(6 * i, 6 * i + 6));
const SAME_DIE_AS_B6 = DEFAULT_DICE.find((faces) => faces.includes('B6')).find((face) => face !== 'B6');
const COLOURS = { R: 'red', O: 'orange', K: 'black', B: 'blue' };
const nameOf = (face) => (face === 'J' ? 'joker' : `${COLOURS[face[0]]} ${face.slice(1)}`);

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path(), 'utf8');
}

inBrowser('real dice', (open) => {
  it('are scored on the pad, corrected, kept across a reload and exported', async () => {
    const page = await open('#/dice/pad', { device: 'phone' });
    await page.getByLabel('Name of player 1').fill('=1+1');
    await page.getByLabel('Name of player 2').fill('Zoé; "Z"');
    await button(page, '=1+1, round 1').tap();
    for (const name of ['red 5', 'red 6', 'red 7', 'orange 6', 'blue 6']) await die(page, name).tap();
    await page.reload();
    await button(page, 'Close').tap();
    await button(page, '=1+1, round 1').tap();
    await expectText(page.locator(styled('turn-dialog', 'preview')), '6 points Run of 3 + group of 3');
    await expectAccessible(page);
    await button(page, /^Write 6/).tap();
    await button(page, 'Zoé; "Z", round 1').tap();
    await page.getByLabel('Just the points').tap();
    await expectAccessible(page);
    await button(page, /^Write 15/).tap();
    await button(page, '=1+1, round 2').tap();
    await button(page, /^Write 4/).tap();

    await page.reload();
    await button(page, /^=1\+1, round 1: 6/).tap();
    await page.getByLabel('Or type them').fill('R5 R5');
    await page.getByText('R5 is given twice.').waitFor();
    await page.getByLabel('Or type them').fill('5r, rouge 6; R7 r8 O6 blue6');
    await button(page, /^Write 7/).tap();
    await expect.poll(() => totalsOn(page)).toEqual([11, 15]);
    await expectAccessible(page);

    await page.getByText('Export as CSV').tap();
    const csv = await downloaded(page, 'For an English spreadsheet');
    expect(parse(csv, { bom: true }).slice(0, 3)).toEqual([
      ['Round', 'Points: =1+1', 'Total: =1+1', 'Points: Zoé; "Z"', 'Total: Zoé; "Z"'],
      ['1', '7', '7', '15', '15'],
      ['2', '4', '11', '', ''],
    ]);
    for (let turn = 3; turn < 12; turn++) {
      await button(page, /, round \d$/).tap();
      await page.getByLabel('Just the points').tap();
      await button(page, /^Write 0/).tap();
    }
    await heading(page, 'Zoé; "Z" wins!').waitFor();
    await button(page, 'New sheet').tap();
    await expect.poll(() => totalsOn(page)).toEqual([0, 0]);
    await expectAccessible(page);
    await button(page, 'Undo').tap();
    await expect.poll(() => totalsOn(page)).toEqual([11, 15]);
  });

  it('are shown to the pad’s coach once, before its first advice', async () => {
    const page = await open('#/dice/pad');
    await button(page, 'Player 1, round 1').click();
    await page.getByLabel('Or type them').fill('R1 R2 R3 B1 O1 K7 K8 K9 B6');
    // Selecting the text ends on the backdrop, which must not close the dialog.
    await page.getByLabel('Or type them').hover();
    await page.mouse.down();
    await page.mouse.move(5, 5);
    await page.mouse.up();
    await button(page, /^Ask the coach/).click();
    await page.getByText('Paste a list').click();
    const paste = async (text) => {
      await page.getByLabel('A line of six faces').fill(text);
      await button(page, 'Read the list').click();
    };
    await paste(makeDice(OWN).replace('R2', 'R1'));
    await expectText(page.getByRole('alert'), 'Line 1: R1 is given twice. Missing: R2.');
    await expectAccessible(page);
    await paste(makeDice(OWN));
    await page.getByText('R1 and R2 are on the same die').waitFor();
    await button(page, 'Correct my dice').click();
    await page.getByText('Paste a list').click();
    const buffer = Buffer.from(
      `\ufeff${makeDice(DEFAULT_DICE).replaceAll(' ', ';').replaceAll('\n', '\r\n')}`,
      'utf16le',
    );
    await page.getByLabel('Open a file').setInputFiles({ name: 'dés.csv', mimeType: 'text/csv', buffer });
    // The figures of docs/dice.md.
    await expectText(bestKeep(page), '9.75 on average');
    await page.getByLabel(/^1\sroll/).click();
    await expectText(bestKeep(page), '9.50 on average');
    await page.getByLabel(/^2\srolls/).click();
    await expectText(bestKeep(page), '9.75 on average');
    await bestKeep(page).click();
    await page.getByText('8 of 9 dice').waitFor();
    await page.getByLabel('Or type them').pressSequentially('joker');
    await page.getByText('9 of 9 dice').waitFor();
    await page.getByLabel('Or type them').fill(SAME_DIE_AS_B6);
    await button(page, /^Ask the coach/).click();
    expect(await page.getByLabel(/^1\sroll/).isChecked()).toBe(true);
  });

  it('are entered by taps, and then played with', async () => {
    const page = await open('#/dice/own', { device: 'phone' });
    for (const [i, face] of ALL_FACES.slice(0, 48).entries()) {
      if (i === 8) await page.reload();
      await die(page, nameOf(face)).tap();
    }
    await page.getByText('All nine dice are entered').first().waitFor();
    await expectAccessible(page);
    await button(page, 'Save my dice').tap();
    expect(await downloaded(page, 'Download')).toBe(makeDice(OWN));

    await link(page, 'Back').tap();
    await page.getByLabel('Solo').tap();
    await page.locator('summary').tap();
    await page.getByLabel('Play with my own dice').tap();
    await button(page, 'Play').tap();
    await rollButton(page).tap();
    await stopButton(page).waitFor();
    const rolled = await diceShown(page);
    expect(rolled.map((name, i) => OWN[i].map(nameOf).includes(name))).toEqual(Array(9).fill(true));
  });

  it('open whole from version 1 of each stored format', async () => {
    const page = await open();
    for (const name of ['dice-pad', 'dice-own', 'dice-trainer']) {
      const text = await readFile(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8');
      await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`tablee.${name}`, text]);
    }
    await page.reload();
    const home = page.url();
    await page.goto(`${home}#/dice/pad`);
    await button(page, /^Zoé, round 1: 15\spoints, Combination of nine/).waitFor();
    await button(page, 'Player 2, round 7: not played').waitFor();
    expect(await totalsOn(page)).toEqual([22, 25]);
    await page.goto(`${home}#/dice/own`);
    await button(page, 'Die 1 blue 1, joker').waitFor();
    await page.goto(`${home}#/dice/trainer`);
    await page.getByText('in a row: 3 · Record: 8').waitFor();
    await page.getByText('Rules and dice').click();
    await page.getByLabel('Play with my own dice').click();
    const { value } = await page.evaluate(() =>
      JSON.parse(localStorage.getItem('tablee.dice-trainer-rules')),
    );
    expect(value.hasOwnDice).toBe(true);
  });

  it('open whole from version 2 of the pad, and from the trainer’s rules', async () => {
    const page = await open();
    for (const [name, file] of [
      ['dice-pad', 'dice-pad-2'],
      ['dice-trainer-rules', 'dice-trainer-rules-1'],
    ]) {
      const text = await readFile(new URL(`fixtures/${file}.json`, import.meta.url), 'utf8');
      await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`tablee.${name}`, text]);
    }
    await goTo(page, '#/dice/pad');
    await button(page, /^Player 3, round 1: 30\spoints/).waitFor();
    expect(await totalsOn(page)).toEqual([7, 30]);
    await goTo(page, '#/dice/trainer');
    await page.getByText('Rules and dice').click();
    expect(await page.getByLabel('English').isChecked()).toBe(true);
  });
});
