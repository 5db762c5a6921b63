import { bitCount, type Grid, lowestBit } from './grid.ts';
import type { Cell } from './shape.ts';

/** A bit for each of a cell's four neighbours that is in the grid. */
export function neighboursOf({ rows }: Grid, { x, y }: Cell): number {
  const at = (row = 0): number => (row >>> x) & 1;
  return at(rows[y]! << 1) | (at(rows[y]! >>> 1) << 1) | (at(rows[y - 1]) << 2) | (at(rows[y + 1]) << 3);
}

/** The end of a blind alley if there is one, or else a corner, as near to the top left as can be. */
export function tightestCell({ rows }: Grid): Cell {
  let [best, bestX, bestY] = [Infinity, 0, 0];
  rows.forEach((row, y) => {
    const [left, right, up, down] = [row << 1, row >>> 1, rows[y - 1] ?? 0, rows[y + 1] ?? 0];
    const corners = row & ~((left & right) | (up & down));
    const ends = corners & ~((left | right) & (up | down));
    const x = lowestBit(ends || corners);
    const rank = x + y + (ends ? 0 : 64);
    if (corners !== 0 && rank < best) [best, bestX, bestY] = [rank, x, y];
  });
  return { x: bestX, y: bestY };
}

/** How many edges of a piece lie along what is not free, or -1 if it does not fit. */
export function contactOf({ width, rows }: Grid, piece: Grid, x: number, y: number): number {
  const height = piece.rows.length;
  if (x < 0 || y < 0 || x + piece.width > width || y + height > rows.length) return -1;
  for (let i = 0; i < height; i++) if (((piece.rows[i]! << x) & ~rows[y + i]!) !== 0) return -1;
  let contact = 0;
  for (let i = 0; i < height; i++) {
    const [cells, row] = [piece.rows[i]! << x, rows[y + i]!];
    contact += bitCount(cells & ~(row << 1)) + bitCount(cells & ~(row >>> 1));
    contact +=
      bitCount(cells & ~(y + i > 0 ? rows[y + i - 1]! : 0)) + bitCount(cells & ~(rows[y + i + 1] ?? 0));
  }
  return contact;
}
