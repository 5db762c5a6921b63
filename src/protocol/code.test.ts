import { describe, expect, it } from 'vitest';
import { parseCode, parseTournamentCode, parseTournamentLink, parseLink, urlAt } from './code.ts';

describe('a code', () => {
  it.each([
    'KXQMRT',
    ' kxq mrt\n',
    'kxq-Mrt.',
    '«\u00a0KXQMRT\u00a0»',
    'ＫＸＱＭＲＴ',
    'http://192.168.1.4:3000/t/kxqmrt',
    'Viens jouer ! https://example.org/games/#/t/KXQMRT?from=chat',
  ])('is read from %j', (text) => expect(parseCode(text)).toBe('KXQMRT'));

  it.each(['', 'KXQMR', 'KXQMRTS', 'KXQ1RT', 'KXQMRÉ', 'https://example.org/t/KXQMRTS'])(
    'is not %j',
    (text) => expect(parseCode(text)).toBeNull(),
  );
});

describe('a link', () => {
  it.each([
    ['http://localhost:3000/t/KXQMRT', 'http://localhost:3000/'],
    [' localhost:3000/t/kxqmrt/ ', 'http://localhost:3000/'],
    ['https://example.org/games/#/t/KXQMRT', 'https://example.org/games/'],
    ['https://example.org/games/index.html#/t/KXQMRT/screen', 'https://example.org/games/'],
  ])('%s leads to %s', (link, server) => expect(parseLink(link)).toEqual({ server, code: 'KXQMRT' }));

  it.each(['KXQMRT', 'ftp://example.org/t/KXQMRT', 'http://[/t/KXQMRT'])('is not %s', (link) =>
    expect(parseLink(link)).toBeNull(),
  );
});

it.each(['/games', '/games/', '/games/index.html', '/games/?a=1#/t/KXQMRT'])(
  'keeps the sub-path of %s',
  (path) => {
    expect(urlAt(`https://example.org${path}`, 'api/info').href).toBe('https://example.org/games/api/info');
  },
);

it('tells a tournament’s code and link from a table’s', () => {
  const typed = ['kxq mrtb', 'https://example.org/play/n/KXQMRTB', 'Viens : example.org/#/n/kxqmrtb/tv !'];
  expect(typed.map(parseTournamentCode)).toEqual(Array(3).fill('KXQMRTB'));
  expect([...typed.map(parseCode), parseTournamentCode('KXQMRT'), parseLink(typed[1])]).toEqual(
    Array(5).fill(null),
  );
  expect(parseTournamentLink(typed[1])).toEqual({ server: 'https://example.org/play/', code: 'KXQMRTB' });
});
