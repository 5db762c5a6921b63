import { expect, it } from 'vitest';
import { hasResigned, isRematchOffer } from './my-table.ts';

it('takes a player for gone only once each of their seats has resigned', () => {
  expect([[], [0], [0, 2]].map((resigned) => hasResigned({ mine: [0, 2], resigned }))).toEqual([
    false,
    false,
    true,
  ]);
});

it('offers a rematch only while another person is at its table', () => {
  const tables = [[null, null], [null, 2], [null]].map((levels) => ({ mine: [0], expected: [0], levels }));
  expect(tables.map(isRematchOffer)).toEqual([true, false, false]);
});
