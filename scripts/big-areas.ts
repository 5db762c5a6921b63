// Writes the areas that the big box deals from: `npx tsx scripts/big-areas.ts`. Run it when the grader or the levels change.
import { writeFileSync } from 'node:fs';
import { AREA_SIZE, LEVELS, listsCovering, puzzleAt } from '../src/games/ubongo-big/lists.ts';
import type { Side } from '../src/games/ubongo-big/side.ts';
import {
  drawOutline,
  fingerprint,
  fringe,
  hasArm,
  isCompact,
  size,
  type Outline,
} from '../src/games/ubongo/outline.ts';
import { seededRandom, shuffled } from '../src/table/random.ts';

/** The sides share no size, so no area is on both. */
const CELLS: Readonly<Record<Side, readonly number[]>> = {
  easy: [10, 11, 12, 13, 14],
  hard: [15, 16, 17, 18],
};
/** The page downloads the file, so the plentiful hard areas are a sample, with one way up for each. */
const MOST_AREAS = 400;
const MOST_WAYS_UP: Readonly<Record<Side, number>> = { easy: 8, hard: 1 };

function isConnected(area: Outline): boolean {
  let reached = area & -area;
  while (fringe(reached) & area) reached |= fringe(reached) & area;
  return reached === area;
}

/** Every compact area in the corner of the frame, with its turned and mirrored copies beside it. */
function compactAreas(): Outline[][] {
  const copies = new Map<number, Outline[]>();
  for (let bits = 1; bits < 2 ** (AREA_SIZE * AREA_SIZE); bits++) {
    let area = 0;
    // A row of the frame has one column more.
    for (let row = 0; row < AREA_SIZE; row++) area |= ((bits >> (AREA_SIZE * row)) & 31) << (6 * row);
    const isInCorner = (area & 31) !== 0 && (area & 0b1_000001_000001_000001_000001) !== 0;
    if (!isInCorner || !isCompact(area) || hasArm(area) || !isConnected(area)) continue;
    copies.set(fingerprint(area), [...(copies.get(fingerprint(area)) ?? []), area]);
  }
  return [...copies.values()];
}

function isWide(area: Outline): boolean {
  const rows = drawOutline(area);
  return rows[0]!.length >= rows.length;
}

const random = seededRandom('big-areas');
const all = shuffled(compactAreas(), random);

function suitsEveryFace(area: Outline, side: Side): boolean {
  const lists = listsCovering(area, side);
  return LEVELS[side].every((level) => puzzleAt(area, lists, level));
}

function areasOf(side: Side): string {
  const found: string[] = [];
  for (const copies of all.filter(([area]) => CELLS[side].includes(size(area!)))) {
    const suited = shuffled(copies.filter(isWide), random)
      .slice(0, MOST_WAYS_UP[side])
      .filter((area) => suitsEveryFace(area, side));
    if (suited.length > 0) found.push(suited.map((area) => area.toString(36)).join(','));
    if (found.length === MOST_AREAS) break;
  }
  console.log(`${side}: ${found.length} areas, ${found.join().split(',').length} with their ways up`);
  return found.join(' ');
}

const file = new URL('../src/games/ubongo-big/areas.json', import.meta.url);
writeFileSync(file, `${JSON.stringify({ easy: areasOf('easy'), hard: areasOf('hard') }, null, 2)}\n`);
