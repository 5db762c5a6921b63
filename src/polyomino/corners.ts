import { cellsOf, type Cell, type Shape } from './shape.ts';

/** The corners of a connected shape with no hole, clockwise from the top left of its first cell. */
export function cornersOf(shape: Shape): Cell[] {
  const has = (x: number, y: number): boolean => shape[Math.floor(y)]?.[Math.floor(x)] === '#';
  const start = cellsOf(shape)[0]!;
  const corners = [start];
  for (let { x, y } = start, dx = 1, dy = 0; ;) {
    [x, y] = [x + dx, y + dy];
    if (x === start.x && y === start.y) return corners;
    if (!has(x + (dx - dy) / 2, y + (dy + dx) / 2)) [dx, dy] = [-dy, dx];
    else if (has(x + (dx + dy) / 2, y + (dy - dx) / 2)) [dx, dy] = [dy, -dx];
    else continue;
    corners.push({ x, y });
  }
}
