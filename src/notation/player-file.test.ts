import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { InputError } from './input-error.ts';
import { makePlayerFile, parsePlayerFile } from './player-file.ts';

const VERSION_1 = readFileSync(new URL('fixtures/player-1.json', import.meta.url), 'utf8');
const changed = (change) => JSON.stringify({ ...JSON.parse(VERSION_1), ...change });

it('reads version 1 whole, and writes it back the same', () => {
  const { facts, games, values } = JSON.parse(VERSION_1);
  expect(parsePlayerFile(VERSION_1)).toEqual({ facts, games, values });
  expect(parsePlayerFile(makePlayerFile({ facts, games, values }))).toEqual({ facts, games, values });
});

it.each([
  ['a byte-order mark and CRLF', Buffer.from(`\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${VERSION_1}`, 'utf16le')],
  ['indentation', JSON.stringify(JSON.parse(VERSION_1), null, 2)],
])('reads it with %s', (_, input) => expect(parsePlayerFile(input)).toEqual(parsePlayerFile(VERSION_1)));

it.each([
  ['[]', 'not a player’s file'],
  [changed({ format: 'tablee-record' }), 'one saved game'],
  [changed({ version: 2 }), 'newer version'],
  [changed({ facts: [{ key: 'result/a', version: -1, value: 1 }] }), 'at facts.0.version'],
  [VERSION_1.replace('"type":"stop"', '"type":"hint"'), 'has been altered'],
])('names the cause of a refusal (%#)', (text, cause) => expect(() => parsePlayerFile(text)).toThrow(cause));

it('carries any facts there and back', () => {
  const fact = fc.record({
    key: fc.stringMatching(/^[a-z]{1,8}\/[a-z\d]{1,8}$/),
    version: fc.nat(),
    value: fc.jsonValue({ maxDepth: 3 }),
  });
  const property = fc.property(fc.array(fact), (facts) => {
    expect(parsePlayerFile(makePlayerFile({ facts, games: [], values: {} })).facts).toEqual(
      JSON.parse(JSON.stringify(facts)),
    );
  });
  fc.assert(property, { seed: 1 });
});

it('meets any damage with an input error, or reads on', () => {
  const damage = fc.tuple(
    fc.nat(VERSION_1.length),
    fc.nat(3),
    fc.constantFrom('', '"', '7', '{', 'null', ','),
  );
  const property = fc.property(damage, ([at, length, text]) => {
    let outcome;
    try {
      outcome = parsePlayerFile(VERSION_1.slice(0, at) + text + VERSION_1.slice(at + length)).facts;
    } catch (error) {
      outcome = error;
    }
    expect(outcome instanceof InputError || Array.isArray(outcome)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
