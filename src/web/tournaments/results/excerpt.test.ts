import { expect, it } from 'vitest';
import { excerpt } from './excerpt.ts';

it('shows a short list whole', () => expect(excerpt(14, 13)).toHaveLength(14));

it('shows the first five of a long list, and the player between two neighbours on each side', () => {
  expect(excerpt(200, 120)).toEqual([0, 1, 2, 3, 4, 118, 119, 120, 121, 122]);
  expect(excerpt(200, 199)).toEqual([0, 1, 2, 3, 4, 197, 198, 199]);
});

it('shows the first ten to a spectator, and to a player who is well within them', () => {
  for (const own of [-1, 0, 7]) expect(excerpt(200, own)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
});
