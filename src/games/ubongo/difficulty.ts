import { Area } from './area.ts';
import type { Layout, Puzzle } from './card.ts';

// Work is counted in moves. docs/cards.md states the model.
const CHOSEN_MOVE = 1;
const FORCED_MOVE = 0.5;
const TAKING_BACK = 0.5;

const MAX_DIFFICULTY = 100;

// Only an area far larger than a card's has this many positions.
const EXACT_POSITIONS = 20_000;
const MAX_POSITIONS = 200_000;

/** The expected work to finish from a position or, where it leads nowhere, to find that out. */
interface Outlook {
  readonly solves: boolean;
  readonly work: number;
}

const DONE: Outlook = { solves: true, work: 0 };

function expectedWork(area: Area): number | null {
  let positions = 0;

  function lookAt(spot: number): Outlook {
    const tries: (Outlook & { appeal: number })[] = [];
    let rightAppeal = 0;
    for (const fit of area.fitsOver(spot)) {
      if (++positions > (rightAppeal > 0 ? EXACT_POSITIONS : MAX_POSITIONS)) break;
      const snugness = area.snugness(fit);
      area.toggle(fit);
      const next = area.tightestSpots()[0];
      // Nobody lays a piece that shuts a single cell in.
      const outlook = next === undefined ? DONE : area.freeNeighbours(next) > 0 ? lookAt(next) : null;
      area.toggle(fit);
      if (outlook === null) continue;
      const appeal = snugness * snugness * snugness;
      tries.push({ solves: outlook.solves, work: outlook.work + (1 - snugness), appeal });
      if (outlook.solves) rightAppeal += appeal;
    }
    const move = tries.length === 1 ? FORCED_MOVE : CHOSEN_MOVE;
    let total = 0;
    for (const { solves, work, appeal } of tries) {
      // Fits are tried in a random order, weighted by appeal: these are the odds of coming before every right one.
      if (solves) total += (appeal / rightAppeal) * (move + work);
      else total += (appeal / (appeal + rightAppeal)) * (move + work + TAKING_BACK);
    }
    return { solves: rightAppeal > 0, work: total };
  }

  let total = 0;
  let starts = 0;
  for (const spot of area.tightestSpots()) {
    const { solves, work } = lookAt(spot);
    if (!solves) return positions > MAX_POSITIONS ? Infinity : null;
    total += work;
    starts++;
    if (positions > EXACT_POSITIONS) break;
  }
  return starts === 0 ? null : total / starts;
}

/**
 * From 0 to 100, where 10 more is twice the work. Null where the search shows that there is no solution;
 * an area so large that it shows nothing gets 100.
 */
export function difficultyOf({ board, pieces }: Layout): number | null {
  const area = new Area(board, pieces);
  const work = area.isBalanced ? expectedWork(area) : null;
  if (work === null) return null;
  return Math.min(MAX_DIFFICULTY, Math.max(0, Math.round(100 * Math.log2(work)) / 10));
}

const SECONDS_TO_START = 1;
const SECONDS_PER_PIECE = 3;
const SECONDS_PER_MOVE = 2;

/** The typical time for any card of so many pieces, and of this difficulty. */
export const typicalSecondsFor = (count: number, difficulty: number): number =>
  SECONDS_TO_START + SECONDS_PER_PIECE * count + SECONDS_PER_MOVE * 2 ** (difficulty / 10);

/** A plausible median time for an adult to find a card's pieces and solve it. It is not measured on players. */
export function typicalSeconds({ pieces, difficulty }: Pick<Puzzle, 'pieces' | 'difficulty'>): number {
  return typicalSecondsFor(pieces.length, difficulty);
}
