// Lays the middle's pieces in rows, as large as its room allows.
import type { Size } from '../../../browser/measure.ts';
import { heightOf, sum, widthOf, type Rect } from '../art/geometry.ts';

/** In cells, the space round a piece, which lets it lie askew. */
const GAP = 0.45;
/** In pixels, WCAG's smallest target. */
const TARGET = 24;
/** In pixels. A few pieces in a large room would be larger than on the card. */
const LARGEST_CELL = 48;
const CELL_STEP = 0.25;

function rowsOf(sizes: readonly Size[], cell: number, width: number): Size[][] {
  const padded = (cells: number): number => Math.max(TARGET, cell * (cells + GAP));
  const rows: Size[][] = [];
  for (const size of sizes) {
    const box = { width: padded(size.width), height: padded(size.height) };
    const row = rows.at(-1);
    if (row && widthOf([...row, box]) <= width) row.push(box);
    else rows.push([box]);
  }
  return rows;
}

/**
 * The size of a cell, and each piece's box, in order. The boxes fill the room, so that no tap falls between two.
 * Sizes are in cells, and waste least when sorted by height.
 */
export function pack(sizes: readonly Size[], room: Size): { cell: number; boxes: Rect[] } {
  const overflows = (rows: Size[][]): boolean =>
    sum(rows.map(heightOf)) > room.height || rows.some((row) => widthOf(row) > room.width);
  let cell = LARGEST_CELL;
  // Below a fifth of a target, smaller cells make no box smaller.
  while (cell > TARGET / 5 && overflows(rowsOf(sizes, cell, room.width))) cell -= CELL_STEP;

  // Narrower rows, while they need no more height, are more even.
  let rows = rowsOf(sizes, cell, room.width);
  for (let width = room.width; width > room.width / 2; width -= cell) {
    const narrower = rowsOf(sizes, cell, width);
    if (narrower.length === rows.length && !overflows(narrower)) rows = narrower;
  }

  const heights = rows.map((row) => (heightOf(row) * room.height) / sum(rows.map(heightOf)));
  const boxes = rows.flatMap((row, i) => {
    const stretch = room.width / widthOf(row);
    return row.map(({ width }, j) => ({
      x: stretch * widthOf(row.slice(0, j)),
      y: sum(heights.slice(0, i)),
      width: stretch * width,
      height: heights[i]!,
    }));
  });
  return { cell, boxes };
}
