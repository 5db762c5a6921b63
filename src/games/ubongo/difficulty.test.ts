import { expect, it } from 'vitest';
import { SIDES } from './side.ts';
import { dealPuzzle } from './deck.ts';
import { difficultyOf, typicalSeconds } from './difficulty.ts';

it('counts forced placements as half a move, plus the share of a piece’s edge that is not on the outline', () => {
  // A bar of three, twice: the first has one of its eight edges open. 0.5 + 1/8 + 0.5 moves.
  expect(difficultyOf({ board: ['######'], pieces: [2, 8] })).toBeCloseTo(10 * Math.log2(1.125), 1);
});

it('finds a telling outline easier than a square, for the same pieces', () => {
  const pieces = [0, 1, 4];
  const telling = difficultyOf({ board: ['.#....', '.#....', '######', '.....#'], pieces });
  expect(telling).not.toBeNull();
  expect(telling).toBeLessThan(difficultyOf({ board: ['###', '###', '###'], pieces }));
});

it('does not follow area: large forced pieces are easier than small free ones', () => {
  const large = difficultyOf({ board: ['.#..#.', '.#..#.', '##..##', '##..##'], pieces: [13, 20] });
  const small = difficultyOf({ board: ['###', '###', '###'], pieces: [0, 1, 4] });
  expect(large).toBeLessThan(small);
});

it.each([
  ['areas differ', { board: ['###'], pieces: [0] }],
  ['nothing fits', { board: ['##', '##'], pieces: [4] }],
  ['there is nothing to cover', { board: [], pieces: [] }],
])('gives no grade where %s', (_, layout) => expect(difficultyOf(layout)).toBeNull());

it('grades a whole 8 × 8 area within the scale', () => {
  const pieces = [13, 19, 20, 5, 6, 10, 11, 12, 17, 18, 24, 3, 1];
  const difficulty = difficultyOf({ board: Array(8).fill('########'), pieces });
  expect(difficulty).toBeGreaterThan(70);
  expect(difficulty).toBeLessThanOrEqual(100);
});

it('expects an adult to beat each timer, but not by far', () => {
  const timers = { easy: 30, hard: 45, expert: 75, master: 120 };
  for (const side of SIDES) {
    for (let position = 0; position < 8; position++) {
      const share = typicalSeconds(dealPuzzle('time', 'red', position, side)) / timers[side];
      expect(share).toBeGreaterThan(0.3);
      expect(share).toBeLessThan(1);
    }
  }
});
