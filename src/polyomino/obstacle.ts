import { areaOf, cellsIn, type Grid, partsOf, placesOn } from './grid.ts';
import { areaOfPieces, givenCell, type Problem } from './puzzle.ts';
import type { Cell } from './shape.ts';

/** A simple reason why a puzzle has no tiling. */
export type Obstacle =
  /** The board and the pieces have different numbers of cells. */
  | { readonly kind: 'area'; readonly board: number; readonly pieces: number }
  /** This piece, counted from 0, fits nowhere. */
  | { readonly kind: 'piece'; readonly piece: number }
  /** No piece can cover this cell. */
  | { readonly kind: 'cell'; readonly cell: Cell }
  /** No choice of pieces has as many cells as the separate part of the board that holds this cell. */
  | { readonly kind: 'part'; readonly cell: Cell; readonly area: number }
  /** Coloured as a chessboard, the board has `excess` more cells of one colour, and the pieces never do. */
  | { readonly kind: 'colouring'; readonly excess: number };

const excessOf = (grid: Grid): number =>
  Math.abs(cellsIn(grid).reduce((sum, { x, y }) => sum + ((x + y) % 2 === 0 ? 1 : -1), 0));

/** Bit `n` tells whether some of the values add up to `n`. */
export const sumsOf = (values: readonly number[]): bigint =>
  values.reduce((sums, value) => sums | (sums << BigInt(value)), 1n);

export const hasSum = (sums: bigint, n: number): boolean =>
  Number.isInteger(n) && n >= 0 && ((sums >> BigInt(n)) & 1n) === 1n;

export function obstacleOf(problem: Problem): Obstacle | null {
  const { board, kinds } = problem;
  const areas = { board: areaOf(board), pieces: areaOfPieces(problem) };
  if (areas.board !== areas.pieces) return { kind: 'area', ...areas };

  const bare = [...board.rows];
  for (const { poses, pieces } of kinds) {
    const places = poses.flatMap((pose) => placesOn(board, pose));
    if (places.length === 0) return { kind: 'piece', piece: pieces[0]! };
    for (const { grid, x, y } of places) grid.rows.forEach((row, i) => (bare[y + i]! &= ~(row << x)));
  }
  const [cell] = cellsIn({ width: board.width, rows: bare });
  if (cell) return { kind: 'cell', cell: givenCell(problem, cell) };

  const each = kinds.flatMap((kind) => kind.pieces.map(() => kind));
  if (kinds.every(({ poses }) => partsOf(poses[0]!).length === 1)) {
    const sums = sumsOf(each.map(({ area }) => area));
    const part = partsOf(board).find((grid) => !hasSum(sums, areaOf(grid)));
    if (part) return { kind: 'part', cell: givenCell(problem, cellsIn(part)[0]!), area: areaOf(part) };
  }

  // Each piece gives its excess to one colour or to the other.
  const excesses = each.map(({ poses }) => excessOf(poses[0]!));
  const excess = excessOf(board);
  const against = (excesses.reduce((sum, value) => sum + value) - excess) / 2;
  return hasSum(sumsOf(excesses), against) ? null : { kind: 'colouring', excess };
}
