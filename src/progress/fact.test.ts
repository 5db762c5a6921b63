import fc from 'fast-check';
import { expect, it } from 'vitest';
import { replaces } from './fact.ts';

const fact = fc.record({
  key: fc.constant('kind/name'),
  version: fc.nat(2),
  value: fc.jsonValue({ maxDepth: 2 }),
});
const merged = (facts) =>
  JSON.parse(JSON.stringify(facts.reduce((held, next) => (replaces(next, held) ? next : held))));

it('merges to the same in any order, with any repeats', () => {
  const orders = fc
    .array(fact, { minLength: 1, maxLength: 6 })
    .chain((facts) =>
      fc.tuple(
        fc.constant(facts),
        fc.shuffledSubarray([...facts, ...facts], { minLength: 2 * facts.length }),
      ),
    );
  fc.assert(
    fc.property(orders, ([facts, shuffled]) => void expect(merged(shuffled)).toEqual(merged(facts))),
    { seed: 1 },
  );
});

it('takes members in another order for the same value', () => {
  const [a, b] = [
    { x: 1, y: 2 },
    { y: 2, x: 1 },
  ].map((value) => ({ key: 'kind/name', version: 0, value }));
  expect([replaces(a, b), replaces(b, a)]).toEqual([false, false]);
});
