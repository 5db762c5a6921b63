import { expect, it } from 'vitest';
import { groupPlayerCode, parsePlayerCode } from './player-code.ts';

it.each([
  'BCDFGHJKMN',
  ' bcdfg-hjkmn\n',
  'Bcd fg – hj\u00a0kmn.',
  'ＢＣＤＦＧ－ＨＪＫＭＮ',
  '\u200eBCDFG\u200bHJKMN',
  'http://192.168.1.2:3000/games/#/link/BCDFGHJKMN',
  'Open <https://example.org/#/link/bcdfg-hjkmn> on your phone',
])('reads a link code from %j', (text) => expect(parsePlayerCode(text)).toBe('BCDFGHJKMN'));

it.each(['', 'BCDFGH', 'BCDFGHJKMNP', 'BCDFGHJKMO', 'BCDFGHJKM1', 'http://example.org/#/link/BCDFGHJKMN2'])(
  'finds no code in %j',
  (text) => expect(parsePlayerCode(text)).toBeNull(),
);

it('shows a recovery code in groups, and reads it back', () => {
  expect(groupPlayerCode('BCDFGHJKMNPQRSTVWXYZ')).toBe('BCDFG-HJKMN-PQRST-VWXYZ');
  expect(parsePlayerCode('BCDFG-HJKMN-PQRST-VWXYZ')).toBe('BCDFGHJKMNPQRSTVWXYZ');
});
