import { expect, it } from 'vitest';
import { Cache } from './cache.ts';

it('drops the value that was set longest ago', () => {
  const cache = new Cache(2);
  [...'abac'].forEach((key, i) => cache.set(key, i));
  expect([...'abc'].map((key) => cache.get(key))).toEqual([2, undefined, 3]);
});
