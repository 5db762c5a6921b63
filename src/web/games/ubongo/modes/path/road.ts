// Where a land's levels, road and scenery lie, in pixels.
import { fraction, seededRandom } from '../../../../../table/random.ts';
import type { Point } from '../../art/geometry.ts';

/** The height of a land that is closed, and of the sign at the top of an open one. */
const SIGN = 124;
const ROW = 104;
const MARGIN = 52;
const SPACING = 76;
/** How far a road runs straight on each side of a border, whose edge is wavy. */
const OVERLAP = 20;
const MOST_COLUMNS = 6;

export interface Road {
  readonly height: number;
  readonly stops: readonly Point[];
  /** An SVG path. It enters and leaves in the middle, where it meets the next land's. */
  readonly line: string;
  /** Places for scenery, from the back to the front, each with a number from 0 to 1 to vary it by. */
  readonly verges: readonly (Point & { readonly luck: number })[];
}

type Curve = readonly [Point, Point, Point, Point];

/** A smooth line through the points, as Bézier curves. */
function curvesThrough(points: readonly Point[]): Curve[] {
  const handle = (i: number, way: number): Point => {
    const [before, here, after] = [points[i - 1], points[i]!, points[i + 1]];
    if (!before || !after) return { x: here.x, y: here.y + 36 * way };
    return { x: here.x + (way * (after.x - before.x)) / 5, y: here.y + (way * (after.y - before.y)) / 5 };
  };
  return points.slice(1).map((end, i) => [points[i]!, handle(i, 1), handle(i + 1, -1), end]);
}

function along([a, b, c, d]: Curve, t: number): Point {
  const mix = (axis: 'x' | 'y'): number =>
    (1 - t) ** 3 * a[axis] + 3 * t * (1 - t) * ((1 - t) * b[axis] + t * c[axis]) + t ** 3 * d[axis];
  return { x: mix('x'), y: mix('y') };
}

/** With no levels, the road only passes through. */
export function roadThrough(levels: number, width: number, seed: string): Road {
  const random = seededRandom(seed);
  const most = Math.max(2, Math.min(MOST_COLUMNS, 1 + Math.floor((width - 2 * MARGIN) / SPACING)));
  const rows = Math.ceil(levels / most);
  const columns = Math.ceil(levels / rows);
  const margin = Math.max(MARGIN, width / 9);
  const stops = Array.from({ length: levels }, (_, i) => {
    const row = Math.floor(i / columns);
    const step = (i % columns) / (columns - 1);
    return {
      x: margin + (width - 2 * margin) * (row % 2 === 0 ? step : 1 - step),
      y: SIGN + 76 + ROW * row + 20 * (step - 0.5) + 7 * Math.sin(2.1 * i),
    };
  });
  const height = levels === 0 ? SIGN : SIGN + 76 + ROW * rows + 30;
  const entry = { x: width / 2 + (levels === 0 ? 90 * (fraction(random) - 0.5) : 0), y: SIGN / 2 };
  const curves = curvesThrough([
    { x: width / 2, y: 0 },
    entry,
    ...stops,
    { x: width / 2, y: height - OVERLAP },
  ]);
  const line = `M${width / 2} ${-OVERLAP}V0${curves.map(([, ...rest]) => `C${rest.map(({ x, y }) => `${x} ${y}`).join(' ')}`).join('')}v${2 * OVERLAP}`;

  const paved = curves.flatMap((curve) => [0, 0.2, 0.4, 0.6, 0.8].map((t) => along(curve, t)));
  const verges: Road['verges'][number][] = [];
  for (let tries = (width * height) / 500; tries > 0; tries--) {
    const spot = { x: 14 + (width - 28) * fraction(random), y: 44 + (height - 56) * fraction(random) };
    const isClear = (points: readonly Point[], reach: number, rise = 17): boolean =>
      points.every(({ x, y }) => Math.hypot(x - spot.x, y - spot.y + rise) > reach);
    if (isClear(paved, 33) && isClear(stops, 50) && isClear(verges, 52, 0))
      verges.push({ ...spot, luck: fraction(random) });
  }
  return { height, stops, line, verges: verges.sort((a, b) => a.y - b.y) };
}
