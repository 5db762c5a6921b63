import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sharedCase } from '../../tests/testing/cases.ts';
import { cellsOf, shapeOf } from './shape.ts';
import { countUniqueTilings, isHelpedByFlipping } from './solver.ts';
import { CLASSICS, rectangle } from './testing/classics.ts';
import { jigsaw } from './testing/jigsaw.ts';
import { keyOf, plainTilings } from './testing/plain.ts';

const dominoes = (height, width) => ({
  board: rectangle(height, width),
  pieces: Array((height * width) / 2).fill(['##']),
  flip: true,
});

/** Lists every tiling, and names each by the least of its images. */
function plainUnique(puzzle) {
  const turned = (tiling) => tiling.map((cells) => cells.map(({ x, y }) => ({ x: -y, y: x })));
  function cornered(tiling) {
    const [left, top] = ['x', 'y'].map((axis) => Math.min(...tiling.flat().map((cell) => cell[axis])));
    return keyOf(
      tiling.map((cells) =>
        cells.map(({ x, y }) => ({ x: x - left, y: y - top })).sort((a, b) => a.y - b.y || a.x - b.x),
      ),
    );
  }
  const names = plainTilings(puzzle).map((key) => {
    const tiling = key.split('|').map((cells) =>
      cells
        .split(' ')
        .map((cell) => cell.split(',').map(Number))
        .map(([x, y]) => ({ x, y })),
    );
    const images = [
      tiling,
      ...(puzzle.flip ? [tiling.map((cells) => cells.map(({ x, y }) => ({ x: -x, y })))] : []),
    ];
    for (let i = 0; images.length < (puzzle.flip ? 8 : 4); i++) images.push(turned(images[i]));
    return images.map(cornered).sort()[0];
  });
  return new Set(names).size;
}

it('gives the published counts of pentominoes', () => {
  expect(CLASSICS.slice(0, 5).map((puzzle) => countUniqueTilings(puzzle).unique)).toEqual([
    2339, 1010, 368, 2, 65,
  ]);
});

// These are published counts.
it.each([
  [4, 4, 9],
  [6, 6, 930],
  [8, 8, 1_629_189],
  [2, 12, 127],
])('is exact where tilings are their own image: dominoes on %i × %i', (height, width, unique) => {
  expect(countUniqueTilings(dominoes(height, width))).toMatchObject({ unique, complete: true });
});

it.each(sharedCase('puzzle-files.json')?.unique ?? [])(
  'gives $unique of $tilings',
  ({ tilings, unique, ...puzzle }) => {
    expect(countUniqueTilings(puzzle)).toEqual({ tilings, unique, complete: true });
  },
);

it('agrees with a list of every tiling, on boards of every symmetry', () => {
  const boards = [
    rectangle(3, 3),
    rectangle(4, 3),
    rectangle(2, 5),
    ['.##.', '####', '####', '.##.'],
    ['##.', '###', '.##'],
    ['###', '#.#', '###'],
    ['.#..', '.###', '###.', '..#.'],
    ['####', '.##.'],
    ['###.', '.###'],
    ['###', '##.', '#..'],
    ['##.##', '##.##'],
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(...boards),
      fc.integer({ min: 2, max: 6 }),
      fc.nat(),
      fc.boolean(),
      (board, count, seed, flip) => {
        const puzzle = {
          board,
          pieces: jigsaw(board, count, seed).map((piece) => shapeOf(cellsOf(piece))),
          flip,
        };
        expect(countUniqueTilings(puzzle).unique).toBe(plainUnique(puzzle));
      },
    ),
    { seed: 18, numRuns: 400 },
  );
});

it('gives no unique count once it is stopped', () => {
  expect(countUniqueTilings(dominoes(10, 10), { onProgress: ({ fraction }) => fraction < 1 })).toMatchObject({
    unique: null,
    complete: false,
  });
});

it('knows when flipping would help', () => {
  const board = ['.##', '##.'];
  expect([['##.', '.##'], ['####']].map((piece) => isHelpedByFlipping({ board, pieces: [piece] }))).toEqual([
    true,
    false,
  ]);
});
