// Finds a tiling and then counts them all, away from the page, which stops the worker to cancel the count.
import type { Obstacle } from '../../../../../polyomino/obstacle.ts';
import type { Puzzle, Tiling } from '../../../../../polyomino/puzzle.ts';
import {
  countUniqueTilings,
  findTiling,
  isHelpedByFlipping,
  whyImpossible,
} from '../../../../../polyomino/solver.ts';
import { answerCalls } from '../../../../../workers/browser.ts';

export interface Report {
  readonly tiling: Tiling | null;
  readonly tilings: number;
  readonly fraction: number;
  readonly isCounting: boolean;
  /** Every tiling has been counted. */
  readonly complete: boolean;
  /** Without turned and mirrored copies, once that is known. */
  readonly unique?: number | null;
  /** Why there is no tiling, if the reason is simple. */
  readonly obstacle?: Obstacle | null;
  /** There is no tiling, and there is one if pieces may flip. */
  readonly needsFlip?: boolean;
}

const REPORT_GAP = 200;

answerCalls<Puzzle, Report, Report>((puzzle, report) => {
  const { tiling } = findTiling(puzzle);
  let reportedAt = -Infinity;
  const count = tiling
    ? countUniqueTilings(puzzle, {
        onProgress({ tilings, fraction }) {
          if (performance.now() - reportedAt < REPORT_GAP) return;
          reportedAt = performance.now();
          report({ tiling, tilings: Math.max(1, tilings), fraction, isCounting: true, complete: false });
        },
      })
    : { tilings: 0, complete: true, obstacle: whyImpossible(puzzle), needsFlip: isHelpedByFlipping(puzzle) };
  return { tiling, ...count, fraction: 1, isCounting: false };
});
