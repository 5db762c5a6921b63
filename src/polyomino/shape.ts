/** Rows of `#` (a cell) and `.` (none), top row first. */
export type Shape = readonly string[];

/** `x` grows to the right and `y` downwards. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** The cells in reading order. */
export function cellsOf(shape: Shape): Cell[] {
  const cells: Cell[] = [];
  shape.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x] === '#') cells.push({ x, y });
  });
  return cells;
}

/** The drawing of some cells, with no empty margin. */
export function shapeOf(cells: readonly Cell[]): Shape {
  if (cells.length === 0) return [];
  const xs = cells.map(({ x }) => x);
  const ys = cells.map(({ y }) => y);
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  const width = Math.max(...xs) - left + 1;
  const rows = Array.from({ length: Math.max(...ys) - top + 1 }, () => Array<string>(width).fill('.'));
  for (const { x, y } of cells) rows[y - top]![x - left] = '#';
  return rows.map((row) => row.join(''));
}

/** The shape turned over, left to right. */
export const flip = (shape: Shape): Shape => shapeOf(cellsOf(shape).map(({ x, y }) => ({ x: -x, y })));

/** The shape after some quarter turns clockwise, with no empty margin. */
export function turn(shape: Shape, quarterTurns: number): Shape {
  let cells = cellsOf(shape);
  for (let left = quarterTurns & 3; left > 0; left--) cells = cells.map(({ x, y }) => ({ x: -y, y: x }));
  return shapeOf(cells);
}
