import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { csvOf, SEPARATORS } from './csv.ts';

const readBack = (text: string, delimiter) => parse(csvOf([[text, 1]], delimiter), { bom: true, delimiter });

it.each(['Zoé', 'Jan', 'Léa (2)', 'Player 1', 'O’Neil', 'a "b", c; d', 'Jean-Luc', '🎲', 'محمد'])(
  'leaves the name %s as it is',
  (name) => {
    for (const separator of SEPARATORS) expect(readBack(name, separator)).toEqual([[name, '1']]);
  },
);

it.each([
  '007',
  '1-2',
  '1e5',
  '12:30',
  '$5',
  'EUR 5',
  'May 2',
  'déc-24',
  'VRAI',
  '#N/A',
  "'t Hooft",
  '=A1',
  '+33',
  '-x',
  '@me',
])('marks %s as a text, once', (name) => {
  for (const separator of SEPARATORS) expect(readBack(name, separator)).toEqual([[`'${name}`, '1']]);
});

it('writes decimals after a comma where semicolons part the cells', () => {
  expect(csvOf([[66.67, null, 0, '1.5 m']], ';')).toBe('\ufeff66,67;;0;"\'1.5 m"\r\n');
  expect(csvOf([[66.67, null, 0]], ',')).toBe('\ufeff66.67,,0\r\n');
});
