import { expect, it } from 'vitest';
import { formatsOf } from './formats.ts';
import { bestLanguage, LANGUAGE_CODES, LANGUAGES } from './languages.ts';

it.each([
  ['en', '1,234.5', '12.5%', 'A, B and C', 'A or B', ','],
  ['fr', '1 234,5', '12,5 %', 'A, B et C', 'A ou B', ';'],
  ['de', '1.234,5', '12,5 %', 'A, B und C', 'A oder B', ';'],
  ['nl', '1.234,5', '12,5%', 'A, B en C', 'A of B', ';'],
])('writes numbers, lists and CSV as %s does', (language, ...expected) => {
  const { number, percent, list, alternatives, csvSeparator } = formatsOf(language);
  const written = [
    number(1234.5),
    percent(0.125, 1),
    list(['A', 'B', 'C']),
    alternatives(['A', 'B']),
    csvSeparator(),
  ];
  expect(written.map((text) => text.replace(/[\u00a0\u202f]/g, ' '))).toEqual(expected);
});

it.each(LANGUAGE_CODES)('writes whole numbers in %s as Intl does', (language) => {
  const counts = [0, 999, 1000, -1000, 9356, -123_456, 258_584_046_368, Number.MAX_SAFE_INTEGER, 1e21];
  expect(counts.map((count) => formatsOf(language).number(count))).toEqual(
    counts.map((count) => count.toLocaleString(LANGUAGES[language].locale)),
  );
});

it.each([
  [['de-CH', 'fr'], 'de'],
  [['zz-ZZ', 'NL'], 'nl'],
  [['fr_FR.UTF-8'], 'fr'],
  [['', 'C', 'fry', 'constructor'], 'en'],
  [[], 'en'],
])('takes %j to mean %s', (tags, language) => expect(bestLanguage(tags)).toBe(language));
