import {
  areaOf,
  cellsAt,
  CLOCKWISE,
  type Grid,
  isAmong,
  MOTIONS,
  moved,
  type Placed,
  ROTATIONS,
  trimmed,
} from './grid.ts';
import type { Cell, Shape } from './shape.ts';

export const MAX_PIECES = 64;

/** A board to cover with every piece, once each. */
export interface Puzzle {
  readonly board: Shape;
  readonly pieces: readonly Shape[];
  /** Whether pieces may be turned over. They may always be rotated. */
  readonly flip?: boolean;
}

/** For each piece of the puzzle, in order, the cells of the board that it covers. */
export type Tiling = readonly (readonly Cell[])[];

/** The pieces of one shape. A search lays kinds, so it never meets two tilings that differ by a swap. */
export interface Kind {
  /** Positions in the puzzle's `pieces`. */
  readonly pieces: number[];
  readonly area: number;
  /** Its different turns and flips. */
  readonly poses: readonly Grid[];
}

export interface Move extends Placed {
  readonly kind: Kind;
}

/** A puzzle made ready for a search. */
export interface Problem {
  /** No wider than it is high: a search that fills short rows meets its mistakes sooner. */
  readonly board: Grid;
  readonly kinds: readonly Kind[];
  readonly pieceCount: number;
  /** The board as it was given. */
  readonly given: Placed;
}

export function problemOf({ board, pieces, flip = false }: Puzzle): Problem {
  if (pieces.length === 0 || pieces.length > MAX_PIECES) {
    throw new RangeError(`A puzzle has from 1 to ${MAX_PIECES} pieces.`);
  }
  const kinds: Kind[] = [];
  pieces.forEach((shape, piece) => {
    const { grid } = trimmed(shape);
    const area = areaOf(grid);
    const same = kinds.find((kind) => kind.area === area && isAmong(grid, kind.poses));
    if (same) return void same.pieces.push(piece);
    const poses: Grid[] = [];
    for (const motion of flip ? MOTIONS : ROTATIONS) {
      const pose = moved(grid, motion);
      if (!isAmong(pose, poses)) poses.push(pose);
    }
    kinds.push({ pieces: [piece], area, poses });
  });
  const given = trimmed(board);
  const upright = moved(given.grid, given.grid.width > given.grid.rows.length ? CLOCKWISE : 0);
  return { board: upright, kinds, pieceCount: pieces.length, given };
}

export const areaOfPieces = ({ kinds }: Problem): number =>
  kinds.reduce((sum, { area, pieces }) => sum + area * pieces.length, 0);

/** Where a cell of the problem's board is on the board as it was given. */
export function givenCell({ board, given }: Problem, { x, y }: Cell): Cell {
  return board === given.grid
    ? { x: given.x + x, y: given.y + y }
    : { x: given.x + y, y: given.y + board.width - 1 - x };
}

export function tilingOf(problem: Problem, moves: readonly Move[]): Tiling {
  const tiling: Cell[][] = [];
  for (const move of moves) {
    tiling[move.kind.pieces.find((piece) => !tiling[piece])!] = cellsAt(move)
      .map((cell) => givenCell(problem, cell))
      .sort((a, b) => a.y - b.y || a.x - b.x);
  }
  return tiling;
}

/** A mark for each piece, in order. */
export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789@&';

/** The board's rows, with the first piece drawn as `A`, the second as `B`, and so on. */
export function drawTiling(board: Shape, tiling: Tiling): string[] {
  const rows = board.map((row) => row.split(''));
  tiling.forEach((cells, piece) => {
    for (const { x, y } of cells) rows[y]![x] = LETTERS[piece]!;
  });
  return rows.map((row) => row.join(''));
}
