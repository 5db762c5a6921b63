import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cellsOf, turn } from '../../../../polyomino/shape.ts';
import { cellsUnder, SIDES, solutionOf } from '../../../../games/ubongo/card.ts';
import { dealPuzzle } from '../../../../games/ubongo/deck.ts';
import { COLOURS, PIECES, TURNS } from '../../../../games/ubongo/pieces.ts';
import { faultsOf, inHand, isSolved, laidOver, landing, nudged, turned, withPiece } from './arrangement.ts';
import { outline } from '../art/outline.ts';

const anyCard = fc
  .tuple(fc.nat(), fc.constantFrom(...COLOURS), fc.constantFrom(...SIDES))
  .map(([seed, colour, side]) => dealPuzzle(`${seed}`, colour, 0, side));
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

it('lets taps alone solve any card: each piece goes over the first free cell', () =>
  fc.assert(
    fc.property(anyCard, (puzzle) => {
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
