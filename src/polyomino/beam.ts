// A search for one tiling of many odd pieces, where a depth-first search is ruined by its first mistake. It keeps
// the positions whose pieces touch the most edges, as one does a jigsaw, and tries again with more when they all fail.
// It can find a tiling, but never show that there is none.
import { contactOf, neighboursOf, tightestCell } from './contact.ts';
import { areaOf, bitCount, cellsIn, type Grid, partsOf, without } from './grid.ts';
import { hasSum, sumsOf } from './obstacle.ts';
import type { Move, Problem } from './puzzle.ts';
import type { Cell } from './shape.ts';

const WIDEST = 8192;
const WORK_PER_SLICE = 20_000;
const WORK_PER_POSITION = 200;

/** A pose held by one of its cells. */
interface Grip extends Cell {
  readonly grid: Grid;
  readonly kind: number;
}

/** A move not yet made. `contact` counts the edges where it and earlier pieces meet a piece or the border. */
interface Step extends Grip {
  readonly from: Position;
  readonly contact: number;
}

interface Position {
  readonly free: Grid;
  /** How many pieces of each kind are left. */
  readonly hand: readonly number[];
  readonly step?: Step;
}

/** Yields between slices of work. It returns only with a tiling, or with null once its widest try has failed. */
export function* beam({ board, kinds, pieceCount }: Problem): Generator<void, Move[] | null, void> {
  const grips: Grip[][] = Array.from({ length: 16 }, () => []);
  kinds.forEach(({ poses }, kind) => {
    for (const grid of poses) {
      for (const { x, y } of cellsIn(grid)) {
        const needed = neighboursOf(grid, { x, y });
        grips.forEach((list, free) => {
          if ((needed & ~free) === 0 && bitCount(free) < 3) list.push({ grid, kind, x, y });
        });
      }
    }
  });

  function canFill({ free, hand }: Position): boolean {
    const parts = partsOf(free);
    if (parts.length < 2) return true;
    const sums = sumsOf(kinds.flatMap(({ area }, kind) => Array<number>(hand[kind]!).fill(area)));
    return parts.every((part) => hasSum(sums, areaOf(part)));
  }

  let work = 0;
  for (let width = 1; width <= WIDEST; width *= 2) {
    let steps: (Step | undefined)[][] = [[undefined]];
    for (let laid = 0; laid < pieceCount; laid++) {
      const next: Step[][] = [];
      const seen = new Set<string>();
      let kept = 0;
      for (const step of steps.flat().reverse()) {
        if (kept === width) break;
        work += WORK_PER_POSITION;
        if (work > WORK_PER_SLICE) {
          work = 0;
          yield;
        }
        const from: Position = step
          ? {
              free: without(step.from.free, step),
              hand: step.from.hand.with(step.kind, step.from.hand[step.kind]! - 1),
              step,
            }
          : { free: board, hand: kinds.map(({ pieces }) => pieces.length) };
        const key = `${from.free.rows.join()} ${from.hand.join()}`;
        if (seen.has(key) || !canFill(from)) continue;
        seen.add(key);
        const cell = tightestCell(from.free);
        const possible = grips[neighboursOf(from.free, cell)]!;
        work += possible.length / 4;
        let isAlive = false;
        for (const { grid, kind, x, y } of possible) {
          const gain = from.hand[kind] === 0 ? -1 : contactOf(from.free, grid, cell.x - x, cell.y - y);
          if (gain < 0) continue;
          const contact = gain + (step?.contact ?? 0);
          (next[contact] ??= []).push({ grid, kind, x: cell.x - x, y: cell.y - y, from, contact });
          isAlive = true;
        }
        if (isAlive) kept++;
      }
      steps = next;
    }
    const moves: Move[] = [];
    for (let step = steps.flat()[0]; step; step = step.from.step)
      moves.push({ ...step, kind: kinds[step.kind]! });
    if (moves.length > 0) return moves;
  }
  return null;
}
