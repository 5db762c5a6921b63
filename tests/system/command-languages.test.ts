import { describe, expect, it } from 'vitest';
import { dice } from '../../src/games/dice/game.ts';
import { started } from '../../src/table/testing/test-table.ts';
import { tablee } from '../testing/tablee.ts';

const run = (line, lang, input = '') => tablee([...line.split(' '), '--lang', lang], input);
const RUN = ['dice', 'score', 'R5', 'R6', 'R7'];

describe('the language of a run', () => {
  it.each([
    [{ LC_ALL: 'de_AT.UTF-8' }, [], '3 Punkte'],
    [{ LC_ALL: '', LC_MESSAGES: 'nl_BE', LANG: 'de_DE' }, [], '3 punten'],
    [{ LC_ALL: '', LC_MESSAGES: '', LANG: 'de_DE' }, [], '3 Punkte'],
    [{ LC_ALL: 'de_DE' }, ['--lang=NL'], '3 punten'],
    // Frisian, which only begins like French.
    [{ LC_ALL: 'fry_NL' }, [], '3 points\n  run'],
  ])('follows %j and %j', (env, flags, start) => {
    expect(tablee([...RUN, ...flags], '', env).stdout.slice(0, start.length)).toBe(start);
  });

  it('is one of those that the error lists', () => {
    expect(tablee([...RUN, '--lang', 'xx'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^tablee: --lang takes fr, en, de.* or \w+, not “xx”\.\n$/),
    });
  });
});

it.each([
  ['de', 'ubngo', 'unbekannter Befehl „ubngo“ (Meintest du ubongo?)'],
  ['nl', 'ubongo deck --sed x', 'onbekende optie ‘--sed’ (Bedoelde je --seed?)'],
  ['de', 'replay', 'das Argument „file“ fehlt'],
  ['nl', 'print', 'de optie ‘--out <file>’ ontbreekt'],
  ['de', 'ubongo deck a b', 'zu viele Argumente für „deck“: 2 statt 0.'],
  ['en', 'replay a b', "too many arguments for 'replay'. Expected 1 argument but got 2."],
  ['de', 'dice odds --rules de', '--rules erwartet fr oder en, nicht „de“.'],
  [
    'nl',
    'ubongo solve - --timeout 0',
    '--timeout verwacht een getal van 0,001 tot en met 1000000, niet ‘0’.',
  ],
  ['de', 'replay none.json', 'none.json: Datei oder Ordner nicht gefunden.'],
  ['nl', 'dice score R5 R5', 'R5 komt twee keer voor.'],
])('words an error in %s for “%s”', (lang, line, error) => {
  expect(run(line, lang)).toEqual({ status: 2, stdout: '', stderr: `tablee: ${error}\n` });
});

it('says in a result who resigned', async () => {
  const here = await started(dice, ['Ann', 'Bob']);
  await here.send('Ann', { type: 'resign' });
  const { stdout } = tablee(['replay', '-', '--lang', 'fr'], JSON.stringify(here.record()));
  expect(stdout).toMatch(/^ +0 {2}Ann \(abandon\)\n★ +0 {2}Bob\n/);
});

it('words a flag that lacks its value', () => {
  expect(tablee(['--lang', 'nl', 'ubongo', 'deck', '--seed']).stderr).toBe(
    'tablee: de waarde van de optie ‘--seed <text>’ ontbreekt\n',
  );
});

it.each([
  ['de', 'rot5 rot6 rot7 gelb7 blau7 schwarz1', ['Reihe', 'Gruppe', 'gemeinsam', 'ungenutzt']],
  ['nl', 'rood5 rood6 rood7 geel7 blauw7 zwart1', ['rij', 'groep', 'gedeeld', 'ongebruikt']],
])('reads a roll in %s, with yellow as orange, and lines its faces up', (lang, roll, labels) => {
  const rows = run(`dice score ${roll}`, lang).stdout.trimEnd().split('\n').slice(1);
  expect(rows.map((row) => row.trim().split(' ')[0]).sort()).toEqual(labels.toSorted());
  expect(rows.join()).toContain('O7');
  expect(new Set(rows.map((row) => row.search(/[ROKB]\d/))).size).toBe(1);
});

/** Where each of the first cells of a row ends. Cells are two spaces apart or more. */
const cellEnds = (row, cells) =>
  [...row.matchAll(/\S+(?:\s\S+)*/g)].slice(0, cells).map((cell) => cell.index + cell[0].length);

it.each([
  ['de', /^Punkte +Würfe +Anteil +Mindestens\n +0 +4\.405\.508 +43,715\s% /],
  ['nl', /^ Score +Worpen +Aandeel +Minstens\n +0 +4\.405\.508 +43,715% /],
])('writes the odds in %s, each figure under its heading', (lang, start) => {
  const [table] = run('dice odds', lang).stdout.split('\n\n');
  expect(table).toMatch(start);
  expect(new Set(table.split('\n').map((row) => cellEnds(row, 4).join())).size).toBe(1);
});

it.each([
  ['de', 'Behalten'],
  ['nl', 'Houden'],
])('writes advice in %s, each figure under its heading', (lang, keep) => {
  const { stdout } = run('dice advise R10 O7 K13 B10 O10 B12 R7 J K1 --rolls-left 1', lang);
  const [header, , second] = stdout.split('\n');
  expect(second).toMatch(/^ +\d+,\d\d +\d+,\d\d {2}\S/);
  expect(cellEnds(second, 2)).toEqual(cellEnds(header, 2));
  expect(header.indexOf(keep)).toBe(cellEnds(second, 2)[1] + 2);
});

it.each([
  ['de', '##\n\n##\n', '1 Lösung'],
  ['nl', '##\n##\n\n##\n\n##\n', '2 oplossingen'],
  ['de', '#\n\n##\n', 'Keine Lösung. Die Fläche hat 1 Feld, die Teile haben 2.'],
])('counts tilings in %s', (lang, puzzle, answer) => {
  expect(run('ubongo solve - --count', lang, puzzle).stdout.split('\n')[0]).toBe(answer);
});
