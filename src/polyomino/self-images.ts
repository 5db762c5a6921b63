// Counts tilings apart from their turned and mirrored copies. docs/solver.md explains it.
import { cellsAt, isAmong, type Motion, MOTIONS, moved, placesOn, ROTATIONS } from './grid.ts';
import { type Problem, problemOf, type Puzzle } from './puzzle.ts';
import type { Progress, Slices } from './search.ts';

/** A placed piece with all of its images under a motion. A tiling that the motion keeps has all of them or none. */
interface Orbit {
  /** A bit for each cell. */
  readonly cells: bigint;
  readonly kind: number;
  readonly pieces: number;
}

const POSITIONS_PER_SLICE = 2000;
/** Then the memo starts afresh, which costs only time. */
const MOST_REMEMBERED = 1 << 20;

/** By their first cell. An orbit whose pieces overlap, or that needs more of them than there are, is left out. */
function orbitsOf({ board, kinds }: Problem, motion: Motion): Orbit[][] {
  const { width, rows } = board;
  const image = (cell: number): number => {
    const [column, row] = [cell % width, Math.floor(cell / width)];
    const [x, y] = [motion & 1 ? width - 1 - column : column, motion & 2 ? rows.length - 1 - row : row];
    return motion & 4 ? x * width + y : y * width + x;
  };
  const bitsOf = (cells: readonly number[]): bigint =>
    cells.reduce((bits, cell) => bits | (1n << BigInt(cell)), 0n);
  const orbits: Orbit[][] = [];
  kinds.forEach(({ poses, pieces }, kind) => {
    for (const place of poses.flatMap((pose) => placesOn(board, pose))) {
      const own = cellsAt(place).map(({ x, y }) => y * width + x);
      const all = [...own];
      for (let next = own.map(image); !next.every((cell) => own.includes(cell)); next = next.map(image))
        all.push(...next);
      const count = all.length / own.length;
      // Only the piece that holds the orbit's first cell stands for it.
      if (count <= pieces.length && new Set(all).size === all.length && Math.min(...all) === own[0])
        (orbits[own[0]] ??= []).push({ cells: bitsOf(all), kind, pieces: count });
    }
  });
  return orbits;
}

/** How many tilings a motion maps to themselves. It yields `progress` every few milliseconds. */
function* keptBy(problem: Problem, motion: Motion, progress: Progress): Generator<Progress, bigint> {
  const { board, kinds } = problem;
  const orbits = orbitsOf(problem, motion);
  if (new Set(orbits.flat().map(({ kind }) => kind)).size < kinds.length) return 0n;
  const hand = kinds.map(({ pieces }) => pieces.length);
  const memo = new Map<string, bigint>();
  let positions = 0;

  function* count(free: bigint, from: number): Generator<Progress, bigint> {
    if (free === 0n) return 1n;
    const key = `${free.toString(32)} ${hand.join()}`;
    const known = memo.get(key);
    if (known !== undefined) return known;
    if (++positions % POSITIONS_PER_SLICE === 0) yield progress;
    let first = from;
    while (((free >> BigInt(first)) & 1n) === 0n) first++;
    let total = 0n;
    for (const { cells, kind, pieces } of orbits[first] ?? []) {
      if (hand[kind]! < pieces || (free & cells) !== cells) continue;
      hand[kind]! -= pieces;
      total += yield* count(free ^ cells, first + 1);
      hand[kind]! += pieces;
    }
    if (memo.size === MOST_REMEMBERED) memo.clear();
    memo.set(key, total);
    return total;
  }

  const whole = board.rows.reduce(
    (bits, row, y) => bits | (BigInt(row >>> 0) << BigInt(y * board.width)),
    0n,
  );
  return yield* count(whole, 0);
}

/**
 * Of `tilings` in all, how many stay different when the board is turned or, where pieces may flip, mirrored. By
 * Burnside's lemma, that is the mean, over the board's motions, of the tilings that each keeps.
 */
export function* countingUnique(puzzle: Puzzle, tilings: number): Slices<number> {
  if (tilings === 0) return 0;
  const problem = problemOf(puzzle);
  const { board } = problem;
  const allowed = puzzle.flip ? MOTIONS : ROTATIONS;
  const motions = allowed.filter((motion) => isAmong(moved(board, motion), [board]));
  let kept = BigInt(tilings);
  for (const [i, motion] of motions.slice(1).entries())
    kept += yield* keptBy(problem, motion, { fraction: i / (motions.length - 1), tilings });
  return Number(kept / BigInt(motions.length));
}
