import type { Cell, Shape } from './shape.ts';

/** The most rows, and the most columns, of a board or a piece. */
export const MAX_SIZE = 32;

/** A shape as a whole number for each row, whose bit `x` is a cell. */
export interface Grid {
  readonly width: number;
  readonly rows: readonly number[];
}

/** A grid with its top left corner at `x`, `y`. */
export interface Placed extends Cell {
  readonly grid: Grid;
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The cells of a shape, less its empty margins. */
export function trimmed(shape: Shape): Placed {
  let [left, right, top, bottom] = [1 << 30, -1, -1, -1];
  for (let y = 0; y < shape.length; y++) {
    const first = shape[y]!.indexOf('#');
    if (first < 0) continue;
    left = Math.min(left, first);
    right = Math.max(right, shape[y]!.lastIndexOf('#'));
    if (top < 0) top = y;
    bottom = y;
  }
  if (top < 0 || right - left >= MAX_SIZE || bottom - top >= MAX_SIZE) {
    throw new RangeError(`A board or a piece has a # or more, within ${MAX_SIZE} × ${MAX_SIZE}.`);
  }
  const rows: number[] = [];
  for (let y = top; y <= bottom; y++) {
    const row = shape[y]!;
    let bits = 0;
    for (let x = left; x < row.length; x++) if (row[x] === '#') bits |= 1 << (x - left);
    rows.push(bits);
  }
  return { grid: { width: right - left + 1, rows }, x: left, y: top };
}

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const areaOf = ({ rows }: Grid): number => rows.reduce((area, row) => area + bitCount(row), 0);

/** In reading order. */
export function cellsAt({ grid, x, y }: Placed): Cell[] {
  const cells: Cell[] = [];
  grid.rows.forEach((row, down) => {
    for (let bits = row; bits !== 0; bits &= bits - 1) cells.push({ x: x + lowestBit(bits), y: y + down });
  });
  return cells;
}

export const cellsIn = (grid: Grid): Cell[] => cellsAt({ grid, x: 0, y: 0 });

/** One of the eight ways to lay a grid. Bit 0 reverses `x`, bit 1 reverses `y`, then bit 2 swaps them. */
export type Motion = number;
export const CLOCKWISE: Motion = 6;
export const ROTATIONS: readonly Motion[] = [0, CLOCKWISE, 3, 5];
export const MOTIONS: readonly Motion[] = [...ROTATIONS, 1, 2, 4, 7];

export function moved(grid: Grid, motion: Motion): Grid {
  if (motion === 0) return grid;
  const { width, rows } = grid;
  const height = rows.length;
  const image: number[] = [];
  for (let left = motion & 4 ? width : height; left > 0; left--) image.push(0);
  for (let row = 0; row < height; row++) {
    const y = motion & 2 ? height - 1 - row : row;
    for (let bits = rows[row]!; bits !== 0; bits &= bits - 1) {
      const x = motion & 1 ? width - 1 - lowestBit(bits) : lowestBit(bits);
      if (motion & 4) image[x]! |= 1 << y;
      else image[y]! |= 1 << x;
    }
  }
  return { width: motion & 4 ? height : width, rows: image };
}

export function isAmong({ rows }: Grid, others: readonly Grid[]): boolean {
  for (const other of others) {
    if (other.rows.length !== rows.length) continue;
    let y = 0;
    while (y < rows.length && rows[y] === other.rows[y]) y++;
    if (y === rows.length) return true;
  }
  return false;
}

/** Every place where a grid lies on cells of the board, in reading order. */
export function placesOn(board: Grid, grid: Grid): Placed[] {
  const places: Placed[] = [];
  const { width, rows } = grid;
  for (let y = 0; y + rows.length <= board.rows.length; y++) {
    for (let x = 0; x + width <= board.width; x++) {
      let row = 0;
      while (row < rows.length && ((rows[row]! << x) & ~board.rows[y + row]!) === 0) row++;
      if (row === rows.length) places.push({ grid, x, y });
    }
  }
  return places;
}

/** The board once a piece is laid on it. */
export function without({ width, rows }: Grid, { grid, x, y }: Placed): Grid {
  return { width, rows: rows.map((row, i) => (i < y ? row : row & ~((grid.rows[i - y] ?? 0) << x))) };
}

/** The groups of cells that are joined by their edges, each in the frame of the whole. */
export function partsOf({ width, rows }: Grid): Grid[] {
  const parts: Grid[] = [];
  const left = rows.slice();
  function flood(part: number[], y: number, seeds: number): void {
    for (let fresh = seeds & left[y]!; fresh !== 0; fresh = ((fresh << 1) | (fresh >>> 1)) & left[y]!) {
      part[y]! |= fresh;
      left[y]! ^= fresh;
      if (y > 0) flood(part, y - 1, fresh);
      if (y + 1 < left.length) flood(part, y + 1, fresh);
    }
  }
  for (let y = 0; y < left.length; y++) {
    while (left[y] !== 0) {
      const part = rows.map(() => 0);
      flood(part, y, left[y]! & -left[y]!);
      parts.push({ width, rows: part });
    }
  }
  return parts;
}

export const countParts = (shape: Shape): number => partsOf(trimmed(shape).grid).length;
