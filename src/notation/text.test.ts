import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readText } from './text.ts';

const TEXT = 'Dés\nR1\u00a0R2\n';

it.each(
  Object.entries({
    'UTF-8 with a byte-order mark': Buffer.from(`\ufeff${TEXT}`),
    'UTF-16LE': Buffer.from(`\ufeff${TEXT}`, 'utf16le'),
    'UTF-16LE with no mark': Buffer.from(TEXT, 'utf16le'),
    'UTF-16BE': Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16(),
    'UTF-16BE with no mark': Buffer.from(TEXT, 'utf16le').swap16(),
    'Windows-1252': Buffer.from(TEXT, 'latin1'),
    CRLF: TEXT.replaceAll('\n', '\r\n'),
    CR: TEXT.replaceAll('\n', '\r'),
    'a closing Ctrl-Z': `${TEXT}\x1a`,
  }),
)('reads %s', (_, input) => expect(readText(input, 1024)).toBe(TEXT));

it('refuses the first byte past its limit', () => {
  expect(readText('a'.repeat(2048), 2048)).toHaveLength(2048);
  expect(() => readText(new Uint8Array(2049), 2048)).toThrow('limit of 2 KB');
});

it('turns any bytes into lines that end in a line feed alone', () => {
  const bytes = fc.array(fc.oneof(fc.constantFrom(0, 10, 13, 0xff, 0xfe), fc.nat(255)));
  fc.assert(
    fc.property(bytes, (input) => !/^\ufeff|\r/.test(readText(Uint8Array.from(input), 1024))),
    { seed: 1, numRuns: 3000 },
  );
});
