import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { DEFAULT_DICE } from '../../src/games/dice/face.ts';
import { makeDice } from '../../src/notation/dice-file.ts';
import { button, inBrowser, store } from './testing/browsing.ts';
import { expectSpoken, expectText, rollButton, startDice, stopButton } from './testing/dice.ts';
import { factsOn } from './testing/storage.ts';

/** Each `roll` is a red 5, 6 and 7, a yellow 6 and a black 6. `colours` are red, yellow, black and blue. */
const LANGUAGES = [
  {
    locale: 'en-GB',
    roll: 'red 5, red six, R7, yellow 6, black 6',
    melds: 'run: red 5, red 6, red 7. group: red 6, orange 6, black 6',
    write: 'Write 6\u00a0points',
    exports: ['Export as CSV', 'For an English spreadsheet', 'For a French spreadsheet'],
    csv: ['"Round","Points: Player 1"', '"Round";"Points: Player 1"'],
    colours: ['red', 'yellow', 'black', 'blue'],
    read: 'Read the list',
  },
  {
    locale: 'fr-FR',
    roll: '5 rouge, six rouge, R7, 6 jaune, N6',
    melds: 'suite\u00a0: 5 rouge, 6 rouge, 7 rouge. série\u00a0: 6 rouge, 6 orange, 6 noir',
    write: 'Noter 6\u00a0points',
    exports: ['Exporter en CSV', 'Pour un tableur en français', 'Pour un tableur en anglais'],
    csv: ['"Manche";"Points\u00a0: Joueur 1"', '"Manche","Points\u00a0: Joueur 1"'],
    colours: ['rouge', 'jaune', 'noir', 'bleu'],
    read: 'Lire la liste',
  },
  {
    locale: 'de-DE',
    roll: 'rote fünf, Rot 6, R7, gelbe 6, S6',
    melds: 'Reihe: rote 5, rote 6, rote 7. Gruppe: rote 6, orange 6, schwarze 6',
    write: '6\u00a0Punkte notieren',
    exports: ['Als CSV exportieren', 'Für eine deutsche Tabelle', 'Für eine englische Tabelle'],
    csv: ['"Runde";"Punkte: Spieler 1"', '"Runde","Punkte: Spieler 1"'],
    colours: ['rot', 'gelb', 'schwarz', 'blau'],
    read: 'Liste einlesen',
  },
  {
    locale: 'nl-NL',
    roll: 'rode vijf, rood 6, R7, gele 6, Z6',
    melds: 'rij: rode 5, rode 6, rode 7. groep: rode 6, oranje 6, zwarte 6',
    write: 'Noteer 6\u00a0punten',
    exports: ['Exporteren als CSV', 'Voor een Nederlandse spreadsheet', 'Voor een Engelse spreadsheet'],
    csv: ['"Ronde";"Punten: Speler 1"', '"Ronde","Punten: Speler 1"'],
    colours: ['rood', 'geel', 'zwart', 'blauw'],
    read: 'Lijst inlezen',
  },
];

inBrowser('dice in each language', (open) => {
  it.each(LANGUAGES)('are typed on the pad and exported in $locale', async (language) => {
    const page = await open('#/dice/pad', { locale: language.locale });
    await page.getByRole('cell').getByRole('button').first().click();
    const dialog = page.getByRole('dialog');
    const field = dialog.getByRole('textbox');
    await field.fill(await field.getAttribute('placeholder'));
    await expectText(dialog, /4 (of|dés sur|von|van) 9/);
    await field.fill(language.roll);
    await dialog.getByRole('img', { name: language.melds, exact: true }).waitFor();
    await button(page, language.write).click();

    const [title, ...offered] = language.exports;
    await page.getByText(title).click();
    const buttons = page.locator('details', { hasText: title }).getByRole('button');
    expect(await buttons.allTextContents()).toEqual(offered);
    for (const [i, start] of language.csv.entries()) {
      const [download] = await Promise.all([page.waitForEvent('download'), buttons.nth(i).click()]);
      expect(await readFile(await download.path(), 'utf8')).toContain(`\ufeff${start}`);
    }
  });

  it.each(LANGUAGES)('are pasted into My dice in $locale', async ({ locale, colours, read }) => {
    const page = await open('#/dice/own', { locale });
    await page.locator('summary').click();
    const field = page.getByRole('textbox');
    const lines = makeDice(DEFAULT_DICE)
      .replace(/([ROKB])(\d+)/g, (_, colour, number) => `${colours['ROKB'.indexOf(colour)]} ${number}`)
      .split('\n');
    // The example is the first of the default dice.
    await field.fill(lines.with(0, await field.getAttribute('placeholder')).join('\n'));
    await button(page, read).click();
    const saved = async () => (await factsOn(page, 'setting/')).dice;
    await expect.poll(saved, { timeout: 30_000 }).toEqual(DEFAULT_DICE);
  });

  it('are played on after a change of language, with no more texts than the board needs', async () => {
    const fetched = [];
    const before = async (page) => page.on('request', (request) => fetched.push(request.url()));
    const page = await startDice(open, {}, { before });
    await rollButton(page).click();
    await stopButton(page).waitFor();
    await store(page, 'preferences', { language: 'de' });
    await button(page, /^Stopp 6\sPunkte$/).click();
    await expectSpoken(
      page,
      'Du bekommst 6 Punkte. 3er-Reihe + 3er-Gruppe. Gesamt: 6. Runde 2 von 6. Du bist dran.',
    );
    const areas = fetched.flatMap(
      (url) => /\/texts-(\w+-(?:games|dice.*|readers))-.{8}\.js$/.exec(url)?.[1] ?? [],
    );
    expect(areas).toEqual(['en-games', 'de-games']);
  });
});
