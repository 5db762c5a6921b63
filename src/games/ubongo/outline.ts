import { cellsOf, type Shape, shapeOf } from '../../polyomino/shape.ts';
import { type PieceId, posesOf, shapeIn } from './pieces.ts';

/** Some cells of a frame of 6 columns and 5 rows, a bit each, in reading order. */
export type Outline = number;

const COLUMNS = 6;
const ROWS = 5;
const FIRST_COLUMN = 0b000001_000001_000001_000001_000001;
const LAST_COLUMN = FIRST_COLUMN << (COLUMNS - 1);

const left = (cells: Outline): Outline => (cells & ~FIRST_COLUMN) >> 1;
const right = (cells: Outline): Outline => (cells & ~LAST_COLUMN) << 1;
const up = (cells: Outline): Outline => cells >> COLUMNS;
const down = (cells: Outline): Outline => (cells << COLUMNS) & 0x3fffffff;

export function size(cells: Outline): number {
  const pairs = cells - ((cells >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The cells beside an outline. */
export function fringe(cells: Outline): Outline {
  return (left(cells) | right(cells) | up(cells) | down(cells)) & ~cells;
}

/** Whether a piece lies clear of an area, with two cells or more along it. */
export function nestles(piece: Outline, area: Outline, itsFringe: Outline): boolean {
  const along = piece & itsFringe;
  return (piece & area) === 0 && (along & (along - 1)) !== 0;
}

const places: Outline[][] = [];

/** Every place for a piece in the first 5 or 6 columns of the frame. */
export function placesOf(piece: PieceId, columns: number): readonly Outline[] {
  return (places[2 * piece + COLUMNS - columns] ??= posesOf(piece).flatMap((pose) => {
    const shape = shapeIn(piece, pose);
    const bits = cellsOf(shape).reduce((sum, { x, y }) => sum | (1 << (y * COLUMNS + x)), 0);
    return Array.from({ length: COLUMNS * (ROWS + 1 - shape.length) }, (_, shift) => shift)
      .filter((shift) => (shift % COLUMNS) + shape[0]!.length <= columns)
      .map((shift) => bits << shift);
  }));
}

/** The top left cell of each square of 2 × 2. */
const squaresOf = (cells: Outline): Outline => cells & left(cells) & up(cells) & up(left(cells));

/** The cells that are in no square. They are what shows where a piece goes. */
function stubsOf(cells: Outline): Outline {
  const tops = squaresOf(cells) | right(squaresOf(cells));
  return cells & ~(tops | down(tops));
}

function boxSize(cells: Outline): number {
  let columns = 0;
  let rows = 0;
  for (let rest = cells; rest !== 0; rest = up(rest)) {
    const row = rest % (1 << COLUMNS);
    columns |= row;
    if (row !== 0) rows++;
  }
  return size(columns) * rows;
}

/**
 * Whether a connected outline fills three fifths of its box, with at most three stubs, and no hole,
 * even one that is open at a corner.
 */
export function isCompact(cells: Outline): boolean {
  if (size(stubsOf(cells)) > 3 || 5 * size(cells) < 3 * boxSize(cells)) return false;
  const [beside, below, across] = [left(cells), up(cells), up(left(cells))];
  const pinches = (cells & across & ~beside & ~below) | (beside & below & ~cells & ~across);
  // Euler's formula.
  const holes = 1 - size(cells) + size(cells & beside) + size(cells & below) - size(squaresOf(cells));
  return pinches === 0 && holes === 0;
}

/** Whether a stub leads on to another cell, as in an arm or a neck. */
export function hasArm(cells: Outline): boolean {
  const stubs = stubsOf(cells);
  return (stubs & (left(stubs) | up(stubs) | (left(cells) & right(cells)) | (up(cells) & down(cells)))) !== 0;
}

const lowest = (cells: Outline): number => 31 - Math.clz32(cells & -cells);

/** A hash that an outline keeps when it is moved, turned or mirrored: it reads each cell's distance from the centre. */
export function fingerprint(cells: Outline): number {
  const count = size(cells);
  let sumX = 0;
  let sumY = 0;
  for (let rest = cells; rest !== 0; rest &= rest - 1) {
    sumX += lowest(rest) % COLUMNS;
    sumY += (lowest(rest) / COLUMNS) | 0;
  }
  let hash = 0;
  for (let rest = cells; rest !== 0; rest &= rest - 1) {
    const x = count * (lowest(rest) % COLUMNS) - sumX;
    const y = count * ((lowest(rest) / COLUMNS) | 0) - sumY;
    const mixed = Math.imul(x * x + y * y + 1, 0x9e3779b1);
    hash = (hash + Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)) | 0;
  }
  return hash >>> 8;
}

export function drawOutline(cells: Outline): Shape {
  const found = [];
  for (let rest = cells; rest !== 0; rest &= rest - 1) {
    found.push({ x: lowest(rest) % COLUMNS, y: Math.floor(lowest(rest) / COLUMNS) });
  }
  return shapeOf(found);
}
