import { expect, it } from 'vitest';
import { covers, solutionOf } from './card.ts';
import { TURNS } from './pieces.ts';
import { dealPuzzle } from './deck.ts';
import { hintsFor, placeNow } from './hint.ts';
import { parsePuzzleId } from './puzzle-id.ts';

const card = { board: ['##', '##', '##'], pieces: [0, 4] };
const domino = { piece: 0, turns: 0, x: 0, y: 0 };
const jay = { piece: 4, turns: 0, x: 0, y: 0 };

it('names a wrong piece, then where it goes, then the solution', () => {
  const [wrong, place, all] = hintsFor(card, [{ ...domino, x: 1 }]);
  expect(wrong).toEqual({ kind: 'wrong', piece: 0 });
  expect(place.placement.piece).toBe(0);
  expect(all.placements).toContainEqual(place.placement);
  expect(covers(card, all.placements)).toBe(true);
});

it('builds on a piece that is right', () => {
  expect(hintsFor(card, [domino])).toEqual([
    { kind: 'place', placement: jay },
    { kind: 'solution', placements: [domino, jay] },
  ]);
});

it('leads from an empty card to a solved one', () => {
  const puzzle = dealPuzzle('hints', 'green', 0, 'master');
  const placed = [];
  for (let step = 0; step < 5; step++) placed.push(hintsFor(puzzle, placed)[0].placement);
  expect(covers(puzzle, placed)).toBe(true);
});

it('moves a hint when another piece is laid as a different solution has it', () => {
  const puzzle = parsePuzzleId('143zzr7cve');
  const { placement: hinted } = hintsFor(puzzle, [])[0];
  const spots = [0, 1, 2, 3, 4].flatMap((x) => [0, 1, 2, 3, 4].map((y) => ({ x, y })));
  const others = puzzle.pieces
    .filter((piece) => piece !== hinted.piece)
    .flatMap((piece) => TURNS.flatMap((turns) => spots.map((spot) => ({ piece, turns, ...spot }))));
  const right = others.filter((other) => solutionOf(puzzle, [other]));
  expect(right.some((other) => !solutionOf(puzzle, [other, hinted]))).toBe(true);
  for (const other of others) {
    const guide = placeNow(puzzle, [other], hinted);
    if (!right.includes(other) || solutionOf(puzzle, [other, hinted])) expect(guide).toBe(hinted);
    expect(hintsFor(puzzle, [other, guide])).not.toContainEqual({ kind: 'wrong', piece: hinted.piece });
    expect(placeNow(puzzle, [other, guide], hinted)).toBeUndefined();
  }
});

it('has none for a solved card, or one without a solution', () => {
  expect(hintsFor(card, solutionOf(card))).toEqual([]);
  expect(hintsFor({ board: ['##', '##'], pieces: [4] }, [])).toEqual([]);
});
