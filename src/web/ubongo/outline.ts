import { cellsOf, type Shape } from '../../polyomino/shape.ts';

type Step = readonly [dx: number, dy: number];

const short = (value: number): number => Math.round(value * 1000) / 1000;

/** The corners of a piece, clockwise, each with the steps into and out of it. A piece has no hole. */
function cornersOf(shape: Shape): { x: number; y: number; into: Step; out: Step }[] {
  const isCell = (x: number, y: number): boolean => shape[Math.floor(y)]?.[Math.floor(x)] === '#';
  const start = cellsOf(shape)[0]!;
  const corners = [];
  let { x, y } = start;
  let into: Step = [1, 0];
  do {
    const [dx, dy]: Step = into;
    x += dx;
    y += dy;
    // The piece is on the walker's right.
    const isLeftTaken = isCell(x + (dx + dy) / 2, y + (dy - dx) / 2);
    const isRightTaken = isCell(x + (dx - dy) / 2, y + (dy + dx) / 2);
    const out: Step = !isRightTaken ? [-dy, dx] : isLeftTaken ? [dy, -dx] : into;
    if (out !== into) corners.push({ x, y, into, out });
    into = out;
  } while (x !== start.x || y !== start.y);
  return corners;
}

/** An SVG path round a piece, in cells: `inset` inside its edge, with corners of that `radius`. */
export function outline(shape: Shape, inset: number, radius: number): string {
  const curves = cornersOf(shape).map(({ x, y, into, out }) => {
    const tip = [x - inset * (into[1] + out[1]), y + inset * (into[0] + out[0])] as const;
    const along = ([dx, dy]: Step, far: number): string =>
      `${short(tip[0] + far * dx)} ${short(tip[1] + far * dy)}`;
    return `${along(into, -radius)}Q${along(into, 0)} ${along(out, radius)}`;
  });
  return `M${curves.join('L')}Z`;
}
