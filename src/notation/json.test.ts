import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from './input-error.ts';
import { MAX_NESTING, parseJson } from './json.ts';

it('names the line of a fault', () => {
  expect(() => parseJson('{\n"a": 1,\n"b": oops\n}')).toThrow('Line 3: This is not valid JSON.');
  expect(() => parseJson('[\n1,')).toThrow('Line 2: The JSON ends too early.');
});

it('refuses the first level past its limit, however deep the rest', () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  expect(JSON.stringify(parseJson(nested(MAX_NESTING)))).toBe(nested(MAX_NESTING));
  for (const depth of [MAX_NESTING + 1, 1e6])
    expect(() => parseJson(nested(depth))).toThrow('more than 32 levels');
});

it('accepts exactly what the platform does, in JSON with a slip or none', () => {
  const attempt = (parse, text, Fault) => {
    try {
      return { value: parse(text) };
    } catch (error) {
      if (error instanceof Fault) return 'refused';
      throw error;
    }
  };
  const slip = fc.constantFrom('', ...'{}[]",:\\ \n\0-+.e01u');
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 4 }), fc.nat(), fc.nat(1), slip, (value, place, cut, typed) => {
      const json = JSON.stringify(value, null, place % 3);
      const at = place % (json.length + 1);
      const text = json.slice(0, at) + typed + json.slice(at + cut);
      expect(attempt(parseJson, text, InputError)).toStrictEqual(attempt(JSON.parse, text, SyntaxError));
    }),
    { seed: 1, numRuns: 3000 },
  );
});
