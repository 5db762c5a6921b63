import type { Puzzle, Tiling } from '../../polyomino/puzzle.ts';
import type { Share } from '../../polyomino/search.ts';
import { countTilings, findTiling, type SearchOptions } from '../../polyomino/solver.ts';

/** With a share, a count. Without one, the search for a tiling. */
export interface Job {
  readonly puzzle: Puzzle;
  readonly share?: Share;
}

export interface Outcome {
  readonly tilings: number;
  readonly tiling?: Tiling;
  readonly complete: boolean;
}

export function perform({ puzzle, share }: Job, onProgress: SearchOptions['onProgress']): Outcome {
  if (share) return countTilings(puzzle, { share, onProgress });
  const { tiling, complete } = findTiling(puzzle, { onProgress });
  return tiling ? { tilings: 1, tiling, complete } : { tilings: 0, complete };
}
