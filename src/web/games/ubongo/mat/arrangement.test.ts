import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { cellsOf, flip, shapeOf, turn } from '../../../../polyomino/shape.ts';
import { BOARDS, dealBoardPuzzle, FACES } from '../../../../games/ubongo-big/boards.ts';
import { cellsUnder, solutionOf } from '../../../../games/ubongo/card.ts';
import { SIDES } from '../../../../games/ubongo/side.ts';
import { dealPuzzle } from '../../../../games/ubongo/deck.ts';
import { BIG_PIECES, COLOURS, PIECES, shapeIn, TURNS } from '../../../../games/ubongo/pieces.ts';
import {
  arrangementSchemaFor,
  faultsOf,
  inHand,
  isSolved,
  isSymmetric,
  laidAs,
  laidOver,
  landing,
  needsFlip,
  nudged,
  placementsOf,
  turned,
  turnedOver,
  withPiece,
} from './arrangement.ts';
import { outline } from '../art/outline.ts';

const anyCard = fc
  .tuple(fc.nat(), fc.constantFrom(...COLOURS), fc.constantFrom(...SIDES))
  .map(([seed, colour, side]) => dealPuzzle(`${seed}`, colour, 0, side));
const anyBoard = fc
  .tuple(fc.nat(BOARDS - 1), fc.constantFrom('easy', 'hard'), fc.constantFrom(...FACES))
  .map((dealt) => dealBoardPuzzle('mat', ...dealt));
const runs = { seed: 1, numRuns: 80 };
const square = { board: ['###', '###', '###'], pieces: [0, 2] };
const bar = { piece: 2, turns: 0, at: null };

it('turns a piece anywhere on a card, and keeps it under the finger', () =>
  fc.assert(
    fc.property(anyCard, (puzzle) => {
      const hand = inHand(puzzle, () => 0);
      for (const cell of cellsOf(puzzle.board)) {
        let state = laidOver(puzzle, hand, hand.at(-1), cell);
        for (const turns of [1, 2, 3, 0]) {
          state = turned(puzzle, hand, state, 1, { x: cell.x + 0.5, y: cell.y + 0.5 });
          expect(state.turns).toBe(turns);
          expect(cellsUnder({ ...state, ...state.at })).toContainEqual(cell);
        }
      }
    }),
    runs,
  ));

it('lets taps alone solve any card or board: each piece goes over the first free cell', () =>
  fc.assert(
    fc.property(fc.oneof(anyCard, anyBoard), (puzzle) => {
      const first = (placement) => cellsUnder(placement)[0];
      let arrangement = inHand(puzzle, () => 0);
      for (const placement of solutionOf(puzzle).sort(
        (a, b) => first(a).y - first(b).y || first(a).x - first(b).x,
      )) {
        arrangement = withPiece(arrangement, laidOver(puzzle, arrangement, placement, first(placement)));
      }
      expect(isSolved(puzzle, arrangement)).toBe(true);
    }),
    runs,
  ));

it('flips any big piece from left to right, however it lies, and back again', () => {
  const mirror = (shape) => shape.map((row) => [...row].reverse().join(''));
  for (const { id: piece } of BIG_PIECES) {
    for (const pose of TURNS.flatMap((turns) => [{ turns }, { turns, flipped: true }])) {
      const state = { piece, ...pose, at: null };
      const once = turnedOver(square, [], state);
      expect(shapeIn(piece, once)).toEqual(mirror(shapeIn(piece, pose)));
      expect(turnedOver(square, [], once)).toStrictEqual(state);
      expect(shapeIn(piece, turned(square, [], state))).toEqual(turn(shapeIn(piece, pose), 1));
    }
  }
});

it('flips a piece on the spot where it fits there', () => {
  const state = { piece: 34, turns: 0, at: { x: 0, y: 1 } };
  const [placement] = placementsOf([turnedOver(square, [state], state)]);
  expect(cellsUnder(placement).map(({ x, y }) => `${x}${y}`)).toEqual(['01', '11', '21', '22']);
});

it('flips a piece anywhere on a board, and it then fits or stays under the pointer', () =>
  fc.assert(
    fc.property(anyBoard, fc.constantFrom(...TURNS), (puzzle, turns) => {
      const hand = inHand(puzzle, () => turns);
      for (const cell of cellsOf(puzzle.board)) {
        const before = laidOver(puzzle, hand, hand.at(-1), cell);
        const [after] = placementsOf([
          turnedOver(puzzle, hand, before, { x: cell.x + 0.5, y: cell.y + 0.5 }),
        ]);
        expect(shapeOf(cellsUnder(after))).toEqual(flip(shapeIn(before.piece, before)));
        if (faultsOf(puzzle, hand, after).length > 0) expect(cellsUnder(after)).toContainEqual(cell);
      }
    }),
    runs,
  ));

it('knows that only the L, S, P, Y and Z shapes can need a flip', () => {
  const handed = BIG_PIECES.filter(({ id }) => !isSymmetric(id));
  expect(handed.map(({ colour }) => colour)).toEqual(['teal', 'orange', 'green', 'purple', 'blue', 'grey']);
  const wanted = (piece) => ({ piece, turns: 1, flipped: true, x: 0, y: 0 });
  expect(needsFlip([{ piece: 34, turns: 0, at: null }], wanted(34))).toBe(true);
  expect(needsFlip([{ piece: 34, turns: 0, flipped: true, at: null }], wanted(34))).toBe(false);
  expect(needsFlip([{ piece: 33, turns: 0, at: null }], wanted(33))).toBe(false);
});

it('never flips a small piece, by a gesture, a draft or a solution', () => {
  for (const { id: piece } of PIECES) {
    const state = { piece, turns: 1, at: { x: 0, y: 0 } };
    expect(turnedOver(square, [], state)).toBe(state);
    expect(v.parse(arrangementSchemaFor([piece]), [{ ...state, flipped: true }])).toStrictEqual([state]);
    expect(laidAs([{ piece, turns: 1, flipped: true, x: 0, y: 0 }])).toStrictEqual([state]);
  }
});

it('opens a draft of big pieces, flipped or not', () => {
  const draft = [
    { piece: 34, turns: 2, flipped: true, at: { x: 0, y: 2 } },
    { piece: 33, turns: 0, at: null },
  ];
  expect(v.parse(arrangementSchemaFor([33, 34]), draft)).toStrictEqual(draft);
});

it('slides a piece that is dropped a little off to where it fits', () => {
  expect(landing(square, [], bar, { x: 0.2, y: -0.8 })).toEqual({ x: 0, y: 0 });
  expect(landing(square, [{ piece: 0, turns: 0, at: { x: 1, y: 0 } }], bar, { x: 1.3, y: 0 })).toEqual({
    x: 2,
    y: 0,
  });
});

it('leaves a piece where it overlaps, and sends one that misses the area back', () => {
  const others = [{ piece: 0, turns: 0, at: { x: 1, y: 0 } }];
  expect(landing(square, others, bar, { x: 1, y: 0 })).toEqual({ x: 1, y: 0 });
  expect(faultsOf(square, others, { ...bar, x: 1, y: 1 })).toEqual([
    { x: 1, y: 1 },
    { x: 1, y: 3 },
  ]);
  expect(landing(square, [], bar, { x: 0, y: 2.2 })).toBeNull();
});

it('stops the arrows before a piece leaves the area', () => {
  const edge = { ...bar, at: { x: 2, y: 0 } };
  expect(nudged(square, [], edge, { x: 1, y: 0 })).toBe(edge);
  expect(nudged(square, [], edge, { x: -1, y: 0 }).at).toEqual({ x: 1, y: 0 });
});

it('draws an outline that encloses exactly the cells of each piece', () => {
  for (const shape of PIECES.flatMap((piece) => TURNS.map((turns) => turn(piece.shape, turns)))) {
    const corners = [...outline(shape, 0, 0).matchAll(/Q(\d+) (\d+)/g)].map(([, x, y]) => [+x, +y]);
    const twice = corners.reduce(
      (sum, [x, y], i) => sum + corners.at(i - 1)[0] * y - x * corners.at(i - 1)[1],
      0,
    );
    expect(twice / 2).toBe(cellsOf(shape).length);
  }
});
