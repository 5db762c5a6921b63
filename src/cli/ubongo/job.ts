import type { Puzzle, Tiling } from '../../polyomino/puzzle.ts';
import type { Share } from '../../polyomino/search.ts';
import { countTilings, countUniqueAmong, findTiling, type SearchOptions } from '../../polyomino/solver.ts';

/** With a share, a count. With `among`, the count of those that are unique among so many. Otherwise, the search for a tiling. */
export interface Job {
  readonly puzzle: Puzzle;
  readonly share?: Share;
  readonly among?: number;
}

export interface Outcome {
  readonly tilings: number;
  readonly tiling?: Tiling;
  readonly complete: boolean;
}

export function perform({ puzzle, share, among }: Job, onProgress: SearchOptions['onProgress']): Outcome {
  if (share) return countTilings(puzzle, { share, onProgress });
  if (among !== undefined) {
    const unique = countUniqueAmong(puzzle, among, { onProgress });
    return { tilings: unique ?? 0, complete: unique !== null };
  }
  const { tiling, complete } = findTiling(puzzle, { onProgress });
  return tiling ? { tilings: 1, tiling, complete } : { tilings: 0, complete };
}
