import { beam } from './beam.ts';
import { openCover } from './cover.ts';
import { areaOf } from './grid.ts';
import { type Obstacle, obstacleOf } from './obstacle.ts';
import { areaOfPieces, type Problem, problemOf, type Puzzle, type Tiling, tilingOf } from './puzzle.ts';
import { type Progress, type Purpose, type Search, type Share, type Slices, WHOLE } from './search.ts';
import { countingUnique } from './self-images.ts';
import { openSweep } from './sweep.ts';

export interface SearchOptions {
  /** Called every few milliseconds of a search. Returning `false` stops it. */
  readonly onProgress?: (progress: Progress) => boolean | void;
}

export interface CountOptions extends SearchOptions {
  /** Counts only part `index` (from 0) of `count`, for one thread of several. The parts add up to the whole. */
  readonly share?: Share;
}

export interface Count {
  readonly tilings: number;
  /** False if the search was stopped, or passed `Number.MAX_SAFE_INTEGER`: there may be more. */
  readonly complete: boolean;
}

export interface UniqueCount extends Count {
  /** Null unless the count is complete. */
  readonly unique: number | null;
}

export interface Finding {
  readonly tiling: Tiling | null;
  /** False if the search was stopped before it knew. */
  readonly complete: boolean;
}

/** After this many slices, a look for a simple obstacle or more searches cost little in comparison. */
const PATIENCE = 20;
/** In slices. */
const QUICK_LOOK = 60;

/** Null where it is plain that there is no tiling. */
function open(problem: Problem, purpose: Purpose, share = WHOLE): Search | null {
  if (areaOf(problem.board) !== areaOfPieces(problem)) return null;
  return (
    openSweep(problem, purpose, share) ?? (obstacleOf(problem) ? null : openCover(problem, purpose, share))
  );
}

const progressOf = (search: Search): Progress => ({ fraction: search.fraction(), tilings: search.tilings() });

/** Runs a search to its end. If `onProgress` stops it, the result is what `ifStopped` makes of its last progress. */
function finish<Result>(
  slices: Slices<Result>,
  onProgress: SearchOptions['onProgress'],
  ifStopped: (progress: Progress) => Result,
): Result {
  try {
    for (;;) {
      const { done, value } = slices.next();
      if (done) return value;
      if (onProgress?.(value) === false) return ifStopped(value);
    }
  } finally {
    slices.return?.();
  }
}

/** A simple reason why there is no tiling, found without a search. Null does not mean that there is a tiling. */
export function whyImpossible(puzzle: Puzzle): Obstacle | null {
  return obstacleOf(problemOf(puzzle));
}

/** Tilings that differ by a swap of identical pieces count as one. A turned or mirrored copy counts as another. */
export function countTilings(puzzle: Puzzle, { onProgress, share = WHOLE }: CountOptions = {}): Count {
  if (
    !Number.isInteger(share.index) ||
    !Number.isInteger(share.count) ||
    share.index < 0 ||
    share.index >= share.count
  ) {
    throw new RangeError('A share’s index is a whole number from 0, below its count.');
  }
  return finish(counting(puzzle, share), onProgress, ({ tilings }) => ({ tilings, complete: false }));
}

export function* counting(puzzle: Puzzle, share: Share): Slices<Count> {
  const problem = problemOf(puzzle);
  const search = open(problem, 'counting', share);
  if (!search) return { tilings: 0, complete: true };
  try {
    for (let slices = 1; ; slices++) {
      const status = search.advance();
      const tilings = search.tilings();
      const isDone =
        status === 'done' || (slices === PATIENCE && tilings === 0 && obstacleOf(problem) !== null);
      if (tilings > Number.MAX_SAFE_INTEGER) return { tilings: Number.MAX_SAFE_INTEGER, complete: false };
      if (isDone) return { tilings, complete: true };
      yield progressOf(search);
    }
  } finally {
    search.close();
  }
}

/** Also counts the tilings that stay different when the board is turned or, where pieces may flip, mirrored. */
export function countUniqueTilings(puzzle: Puzzle, { onProgress }: SearchOptions = {}): UniqueCount {
  const { tilings, complete } = countTilings(puzzle, { onProgress });
  const last: SearchOptions['onProgress'] = () => onProgress?.({ fraction: 1, tilings });
  const unique = complete ? finish<number | null>(countingUnique(puzzle, tilings), last, () => null) : null;
  return { tilings, unique, complete: unique !== null };
}

/** For a puzzle with no tiling: whether one turns up within a fraction of a second once pieces may flip. */
export function isHelpedByFlipping(puzzle: Puzzle): boolean {
  let slices = 0;
  return (
    !puzzle.flip &&
    findTiling({ ...puzzle, flip: true }, { onProgress: () => ++slices < QUICK_LOOK }).tiling !== null
  );
}

/** One tiling, the same each time. */
export function findTiling(puzzle: Puzzle, { onProgress }: SearchOptions = {}): Finding {
  return finish(finding(puzzle), onProgress, () => ({ tiling: null, complete: false }));
}

export function* finding(puzzle: Puzzle): Slices<Finding> {
  const problem = problemOf(puzzle);
  if (areaOf(problem.board) !== areaOfPieces(problem)) return { tiling: null, complete: true };
  const sweep = openSweep(problem, 'listing', WHOLE);
  const searches = sweep ? [sweep] : [];
  const guesses = beam(problem);
  try {
    for (let slices = 0; ; slices++) {
      // One search can be lost for hours on a puzzle that another solves at once, so they take turns.
      if (slices === (sweep ? PATIENCE : 0)) {
        if (obstacleOf(problem)) return { tiling: null, complete: true };
        searches.push(openCover(problem, 'listing', WHOLE));
      }
      const search = searches[slices % searches.length]!;
      const status = search.advance();
      if (status === 'found') return { tiling: tilingOf(problem, search.moves()), complete: true };
      if (status === 'done') return { tiling: null, complete: true };
      const guess = slices >= PATIENCE && search !== sweep && guesses.next().value;
      if (guess) return { tiling: tilingOf(problem, guess), complete: true };
      yield progressOf(searches[0]!);
    }
  } finally {
    sweep?.close();
  }
}

/** Yields every tiling, searching only as far as it is asked to. If `onProgress` stops it, it ends early. */
export function* tilings(puzzle: Puzzle, { onProgress }: SearchOptions = {}): Generator<Tiling, void, void> {
  const problem = problemOf(puzzle);
  const search = obstacleOf(problem) ? null : open(problem, 'listing');
  if (!search) return;
  try {
    for (let status = search.advance(); status !== 'done'; status = search.advance()) {
      if (status === 'found') yield tilingOf(problem, search.moves());
      else if (onProgress?.(progressOf(search)) === false) return;
    }
  } finally {
    search.close();
  }
}
