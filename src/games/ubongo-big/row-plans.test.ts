import { expect, it } from 'vitest';
import { seededRandom } from '../../table/random.ts';
import { chooseRow } from './row-plans.ts';
import { winShare } from './testing/row-games.ts';

const times = (count, gem) => Array(count).fill(gem);

function choice(level, pairs, gems, more = {}) {
  const supply = { rule: 'rows', rows: pairs.map((pair) => pair.split(' ').filter(Boolean)), pawns: [2, 2] };
  return chooseRow(
    { supply, gems, seat: 0, place: 0, later: [], roundsLeft: 0, ...more },
    level,
    seededRandom('row'),
  );
}

const PAIRS = ['pearl amber', 'ruby ruby', 'emerald pearl', 'sapphire amber', '', 'amethyst emerald'];

it('level 1 keeps to the colour of its first gem, and the others to their largest', () => {
  const gems = [['sapphire', ...times(4, 'ruby')], times(5, 'amethyst')];
  expect([1, 2, 3].map((level) => choice(level, PAIRS, gems))).toEqual([3, 1, 1]);
});

it('level 3 alone gives up a gem of its own colour to keep two from the leader', () => {
  const gems = [times(5, 'sapphire'), times(5, 'ruby')];
  expect([2, 3].map((level) => choice(level, PAIRS, gems, { later: [1] }))).toEqual([3, 1]);
});

// Each least share is three standard errors above an equal one.
it.each([
  [2, 1, 2, 400, 0.575],
  [3, 2, 2, 100, 0.65],
  [2, 1, 4, 400, 0.315],
  [3, 2, 4, 200, 0.342],
])('at equal speed, level %i beats level %i at a table of %i', (level, rivals, seats, games, least) =>
  expect(winShare(level, rivals, seats, games)).toBeGreaterThan(least),
);
