import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatsOf } from '../../../../../i18n/formats.ts';
import { LANGUAGE_CODES } from '../../../../../i18n/languages.ts';
import { loadCatalogue } from '../../../../../i18n/load.ts';
import { SEPARATORS } from '../../../../tables/shared/csv.ts';
import { makeCsv } from './csv.ts';

const headingsIn = async (language) => (await loadCatalogue(language, 'dice-tools')).csvHeadings;

it.each([
  ['en', '"Round","Points: Zoé","Total: Zoé"\r\n1,3,3\r\n2,,\r\n3,15,18\r\n'],
  ['fr', '"Manche";"Points\u00a0: Zoé";"Total\u00a0: Zoé"\r\n1;3;3\r\n2;;\r\n3;15;18\r\n'],
  ['de', '"Runde";"Punkte: Zoé";"Gesamt: Zoé"\r\n1;3;3\r\n2;;\r\n3;15;18\r\n'],
  ['nl', '"Ronde";"Punten: Zoé";"Totaal: Zoé"\r\n1;3;3\r\n2;;\r\n3;15;18\r\n'],
])('has the headings and separator of %s, a byte-order mark and running totals', async (language, text) => {
  const format = { headings: await headingsIn(language), separator: formatsOf(language).csvSeparator() };
  expect(makeCsv(['Zoé'], [[{ points: 3 }, null, { points: 15 }]], 3, format)).toBe(`\ufeff${text}`);
});

/** Every name comes back from a reader, and no cell is a formula, whichever separator splits the file. */
function expectSafe(headings, label: RegExp) {
  const names = fc.array(fc.string({ unit: fc.constantFrom(...'=+-@,;" a1') }), {
    minLength: 1,
    maxLength: 3,
  });
  fc.assert(
    fc.property(names, fc.constantFrom(...SEPARATORS), (names, separator) => {
      const csv = makeCsv(
        names,
        names.map(() => []),
        1,
        { headings, separator },
      );
      const [head] = parse(csv, { bom: true, delimiter: separator });
      const read = head.filter((_, i) => i % 2).map((cell) => cell.replace(label, '').replaceAll("'", ''));
      expect(read).toEqual(names);
      expect(csv.split(/[,;]/).filter((cell) => /^["\s]*[=+\-@]/.test(cell))).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
}

it.each(LANGUAGE_CODES)('starts no cell with a formula in %s', async (language) => {
  expectSafe(await headingsIn(language), /^[^:]+: /);
});

it('starts no cell with a formula where a translation puts the name first', () => {
  const headings = {
    round: 'Round',
    points: ({ name }) => `${name}: points`,
    total: ({ name }) => `${name}: total`,
  };
  expectSafe(headings, /: points$/);
});
