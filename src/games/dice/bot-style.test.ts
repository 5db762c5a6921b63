import { expect, it } from 'vitest';
import { styleOf } from './bot-style.ts';
import { ALL_FACES } from './face.ts';

function stylesAt(botRating) {
  const counts = {};
  for (let i = 0; i < 1000; i++) {
    const turn = { phase: 'rolling', round: i, rolls: 1, faces: ALL_FACES.slice(0, 9) };
    const style = styleOf({ options: { botRating }, turn }, 2);
    counts[style] = (counts[style] ?? 0) + 1;
  }
  return counts;
}

it('leaves a bot its own level unless a rating is asked for', () => {
  expect(stylesAt(undefined)).toEqual({ 2: 1000 });
});

it('plays as the champion at the top of the scale, and carelessly at its foot', () => {
  expect([stylesAt(100), stylesAt(0)]).toEqual([{ 3: 1000 }, { careless: 1000 }]);
});

it('mixes two neighbours, with more of the stronger as the rating rises', () => {
  const mixes = [60, 70, 80].map(stylesAt);
  for (const mix of mixes) expect(Object.keys(mix)).toEqual(['1', '2']);
  expect(mixes[0][2] < mixes[1][2] && mixes[1][2] < mixes[2][2]).toBe(true);
});
