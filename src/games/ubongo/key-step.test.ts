import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cellsOf } from '../../polyomino/shape.ts';
import { keyOf, plainTilings, posesOf } from '../../polyomino/testing/plain.ts';
import { cellsUnder, covers, solutionOf } from './card.ts';
import { SIDES } from './side.ts';
import { dealPuzzle } from './deck.ts';
import { stepsOf } from './key-step.ts';
import { COLOURS, PIECES } from './pieces.ts';

/** Each way to lay a piece on some free cells, as the names of the cells. */
function waysFor(piece, free: string[]): string[][] {
  return posesOf(PIECES[piece].shape, false).flatMap((pose) => {
    const own = cellsOf(pose.split('/'));
    return free
      .map((name) => name.split(',').map(Number))
      .map(([x, y]) => own.map((cell) => `${x + cell.x - own[0].x},${y + cell.y - own[0].y}`))
      .filter((cells) => cells.every((cell) => free.includes(cell)));
  });
}

it('starts from a corner that only one piece can cover', () => {
  // The arm is too narrow for the P, so its end can only take the bar of three.
  const puzzle = { board: ['######', '....##'], pieces: [22, 27] };
  expect(stepsOf(puzzle, solutionOf(puzzle))).toMatchObject([
    { reason: 'onlyFit', spot: { x: 0, y: 0 }, placement: { piece: 22, x: 0, y: 0 } },
    { placement: { piece: 27, x: 3, y: 0 } },
  ]);
});

it('gives steps that cover the card, and a first one whose reason is true', () => {
  const seen = new Set();
  const cards = fc
    .tuple(fc.nat(9999), fc.constantFrom(...COLOURS), fc.constantFrom(...SIDES.slice(0, 3)))
    .map(([seed, colour, side]) => dealPuzzle(String(seed), colour, 0, side));
  const holds = (puzzle) => {
    const steps = stepsOf(puzzle, solutionOf(puzzle));
    expect(
      covers(
        puzzle,
        steps.map(({ placement }) => placement),
      ),
    ).toBe(true);

    const [{ reason, placement, spot, ways }] = steps;
    const free = keyOf([cellsOf(puzzle.board)]).split(' ');
    const all = puzzle.pieces.flatMap((piece) => waysFor(piece, free).map((cells) => ({ piece, cells })));
    const leavesNoGap = ({ piece, cells }) => {
      const left = free.filter((cell) => !cells.includes(cell));
      const reached = puzzle.pieces.flatMap((other) => (other === piece ? [] : waysFor(other, left).flat()));
      return left.every((cell) => reached.includes(cell));
    };
    const over = (cell, some) => some.filter(({ cells }) => cells.includes(cell)).length;
    const [ring, sound] = [keyOf([[spot]]), all.filter(leavesNoGap)];
    seen.add(reason);
    if (reason === 'onlyFit') expect(over(ring, all)).toBe(1);
    if (reason === 'onlyPlace') expect(waysFor(placement.piece, free)).toHaveLength(1);
    if (reason === 'othersLeaveGaps') expect(over(ring, sound)).toBe(1);
    if (reason === 'fewestWays') {
      expect([over(ring, sound), Math.min(...free.map((cell) => over(cell, sound)))]).toEqual([ways, ways]);
      return;
    }
    const shapes = puzzle.pieces.map((piece) => PIECES[piece].shape);
    for (const tiling of plainTilings({ board: puzzle.board, pieces: shapes, flip: false }))
      expect(tiling.split('|')).toContain(keyOf([cellsUnder(placement)]));
  };
  fc.assert(fc.property(cards, holds), { seed: 14, numRuns: 150 });
  expect(seen.size).toBe(4);
});
