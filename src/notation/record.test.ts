import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DEFAULT_DICE } from '../games/dice/face.ts';
import { dice } from '../games/dice/game.ts';
import { inLobby } from '../table/testing/test-table.ts';
import { parseRecordFile } from './record.ts';

const list = (item, length) => `[${`${item},`.repeat(length - 1)}${item}]`;

describe('a file that holds more than any record', () => {
  it.each([
    ['16 MB of empty objects', () => list('{}', 5_500_000)],
    ['the same in short lists', () => list(list('{}', 1000), 5000)],
    ['empty lists as events', () => `{"format":"tablee-record","version":1,"events":${list('[]', 100_000)}}`],
    ['strings', () => list(list('""', 1000), 2000)],
    ['keys', () => list(`{${'"a":"",'.repeat(999)}"a":""}`, 600)],
    ['numbers', () => list(list('0', 1000), 2000)],
    ['the keys of one object', () => `{${'"a":0,'.repeat(100_000)}"a":0}`],
    ['one long string', () => `"${'\\n'.repeat(1_000_000)}"`],
    ['one long number', () => '1'.repeat(1_000_000)],
  ])('is refused before any of it is built: %s', (_, textOf) => {
    const [text, parse] = [textOf(), vi.spyOn(JSON, 'parse')];
    onTestFinished(() => parse.mockRestore());
    expect(() => parseRecordFile(text)).toThrow(
      'Line 1: The JSON holds more than any file of this kind can.',
    );
    expect(parse).not.toHaveBeenCalled();
  });
});

it('reads the largest record that a release has written, with four spaces, CRLF and a byte-order mark', async () => {
  const options = { dice: DEFAULT_DICE, botRating: 100, firstSeatStarts: false };
  const host = 'a'.repeat(24);
  const here = await inLobby(dice, [host], {
    options,
    settings: { startAt: 8, botsAfter: 600, clock: 3600 },
  });
  for (let n = 3; n <= 20_000; n++) {
    const { options, settings } = here.table.state;
    here.log.push({
      n,
      at: 1_800_000_000_000,
      by: host,
      id: `${n}`.padStart(32, '0'),
      type: 'configure',
      options,
      settings,
    });
  }
  const text = `\ufeff${JSON.stringify(here.record(), null, 4).replaceAll('\n', '\r\n')}`;
  expect(text.length).toBeGreaterThan(50_000_000);
  expect(parseRecordFile(new TextEncoder().encode(text)).states).toHaveLength(20_000);
});

it.each(['\n', '\r\n', '\r'])('names the line of a fault where lines end in %j', (end) => {
  expect(() => parseRecordFile(['{', '"a": 1,', 'oops', '}'].join(end))).toThrow('Line 3:');
});
