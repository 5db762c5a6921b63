import * as v from 'valibot';
import { expect, it } from 'vitest';
import { isOver, tallySchema, totalsOf, toVersion2 } from './tally.ts';

const finishers = [[1, 0], [], [2]];

it.each([
  ['none', [1, 2, 3]],
  ['discard', [0, 1, 1]],
  ['under', [0, 1, 1]],
])('keeps the scores of rounds played by the rule %s, whatever is chosen later', (variant, totals) => {
  const tally = v.parse(tallySchema, toVersion2({ names: ['', '', ''], variant, rounds: finishers }));
  for (const later of ['none', 'discard']) expect(totalsOf({ ...tally, variant: later })).toEqual(totals);
});

it.each([
  [4, 'none', false, 8],
  [4, 'discard', false, 8],
  [3, 'none', false, 10],
  [2, 'none', false, 16],
  [3, 'none', true, 8],
  [2, 'discard', true, 8],
  [4, 'under', false, 29],
])(
  'ends for %i players (%s, fewer colours: %s) after at most %i rounds',
  (seats, variant, fewerColours, last) => {
    const after = (count) =>
      isOver({
        names: Array(seats).fill(''),
        fewerColours,
        isEnded: false,
        rounds: Array(count).fill({ finishers: [0], variant }),
      });
    expect([last - 1, last, last + 1].map(after)).toEqual([false, true, true]);
  },
);
