import { describe, expect, it } from 'vitest';
import { plainTilings, posesOf } from '../../polyomino/testing/plain.ts';
import { framed, regions } from '../../polyomino/testing/regions.ts';
import { covers, solutionOf } from '../ubongo/card.ts';
import { difficultyOf } from '../ubongo/difficulty.ts';
import { drawOutline } from '../ubongo/outline.ts';
import { ALL_PIECES, BIG_PIECES } from '../ubongo/pieces.ts';
import AREAS from './areas.json' with { type: 'json' };
import { dealBoardPuzzle, FACES, makeBoards } from './boards.ts';
import { LEVELS, listsCovering, puzzleAt } from './lists.ts';

const anyWayUp = (shape) => posesOf(shape, true)[0];
const plainly = ({ board, pieces }, flip) =>
  plainTilings({ board, pieces: pieces.map((id) => ALL_PIECES[id].shape), flip });
const boxes = Array.from({ length: 8 }, (_, seed) => makeBoards(`${seed}`));

it('has the domino, both trominoes, all five tetrominoes, and the L, P, Y and Z pentominoes', () => {
  const shapes =
    '## ### #./## #### ##/## .#./### #./#./## #./##/.# #./#./#./## ##/##/#. .#/##/.#/.# #../###/..#';
  expect(BIG_PIECES.map(({ shape }) => anyWayUp(shape)).sort()).toEqual(
    shapes
      .split(' ')
      .map((rows) => anyWayUp(rows.split('/')))
      .sort(),
  );
});

describe.each([
  ['easy', 3],
  ['hard', 4],
])('the %s side', (side, count) => {
  const sides = boxes.flat().map((board) => board[side]);

  it('has six different lists, and the plain solver covers its area with each', () => {
    for (const { board, puzzles } of sides) {
      expect(new Set(puzzles.map(({ pieces }) => pieces.toSorted().join())).size).toBe(6);
      for (const puzzle of puzzles) {
        expect(puzzle.board).toEqual(board);
        expect(new Set(puzzle.pieces).size).toBe(count);
        expect(plainly(puzzle, true)).not.toEqual([]);
        expect(covers(puzzle, solutionOf(puzzle))).toBe(true);
      }
    }
  });

  it('often needs a flip', () => {
    const puzzles = boxes[0].flatMap((board) => board[side].puzzles);
    expect(puzzles.filter((puzzle) => plainly(puzzle, false).length === 0).length).toBeGreaterThan(
      puzzles.length / 4,
    );
  });

  it('is about as hard on every board of a box, whatever the die shows', () => {
    for (const box of boxes) {
      for (const face of [0, 1, 2, 3, 4, 5]) {
        const grades = box.map((board) => difficultyOf(board[side].puzzles[face]));
        expect(Math.max(...grades) - Math.min(...grades)).toBeLessThanOrEqual(1.5);
      }
    }
  });

  it('is dealt from areas that are whole, have no hole, and have a list for every face', () => {
    for (const area of AREAS[side].split(/[ ,]/).map((digits) => parseInt(digits, 36))) {
      const board = drawOutline(area);
      expect([regions(board, '#'), regions(framed(board), '.')]).toEqual([1, 1]);
      const lists = listsCovering(area, side);
      expect(LEVELS[side].filter((level) => !puzzleAt(area, lists, level))).toEqual([]);
    }
  });
});

it('has 36 boards, and no area twice, even turned or mirrored', () => {
  for (const box of boxes)
    expect(new Set(box.flatMap(({ easy, hard }) => [anyWayUp(easy.board), anyWayUp(hard.board)])).size).toBe(
      72,
    );
  const all = Object.values(AREAS).flatMap((areas) => areas.split(' '));
  const shapes = all.map(
    (waysUp) => new Set(waysUp.split(',').map((digits) => anyWayUp(drawOutline(parseInt(digits, 36))))),
  );
  expect(shapes.filter(({ size }) => size > 1)).toEqual([]);
  expect(new Set(shapes.flatMap((one) => [...one])).size).toBe(all.length);
});

it('deals the same box for a seed, and another for another', () => {
  expect(makeBoards('0')).toEqual(boxes[0]);
  expect(boxes[1]).not.toEqual(boxes[0]);
  expect(() => dealBoardPuzzle('0', 36, 'easy', 1)).toThrow('from 0 to 35');
});

it('deals a table the puzzles that the whole box has', () => {
  for (const side of ['easy', 'hard'])
    expect(FACES.map((face) => dealBoardPuzzle('0', 35, side, face))).toEqual(boxes[0][35][side].puzzles);
});

it('grades with flipping: a shape and its mirror image are both one piece’s work in the big box alone', () => {
  const [left, right] = [
    ['.##', '##.'],
    ['##.', '.##'],
  ];
  expect([left, right].map((board) => difficultyOf({ board, pieces: [35] }))).toEqual([0, 0]);
  expect([left, right].map((board) => difficultyOf({ board, pieces: [3] }))).toEqual([0, null]);
  expect(covers({ board: right, pieces: [3] }, [{ piece: 3, turns: 1, flipped: true, x: 0, y: 0 }])).toBe(
    false,
  );
});
