import { type Layout, type Placement, solutionOf } from './card.ts';
import type { PieceId } from './pieces.ts';

export type Hint =
  /** No solution has this piece where it lies, along with those placed before it. */
  | { readonly kind: 'wrong'; readonly piece: PieceId }
  | { readonly kind: 'place'; readonly placement: Placement }
  | { readonly kind: 'solution'; readonly placements: readonly Placement[] };

/** A solution that keeps what it can of `placed`, oldest first, and the first piece that it cannot keep. */
function solutionAround(
  puzzle: Layout,
  placed: readonly Placement[],
): { kept: Placement[]; missing: Placement[]; wrong: PieceId | undefined } {
  let solution = solutionOf(puzzle);
  const kept: Placement[] = [];
  let wrong: PieceId | undefined;
  if (solution === null) return { kept, missing: [], wrong };
  for (const placement of placed) {
    const keeping = solutionOf(puzzle, [...kept, placement]);
    if (keeping === null) wrong ??= placement.piece;
    else kept.push(placement);
    solution = keeping ?? solution;
  }
  return { kept, missing: solution.slice(kept.length), wrong };
}

/**
 * Hints from the gentlest to the whole answer, all for one solution, which keeps what it can of `placed`
 * (oldest first). A solved or unsolvable puzzle has none.
 */
export function hintsFor(puzzle: Layout, placed: readonly Placement[]): Hint[] {
  const { kept, missing, wrong } = solutionAround(puzzle, placed);
  const hints: Hint[] = wrong === undefined ? [] : [{ kind: 'wrong', piece: wrong }];
  if (missing.length === 0) return hints;
  // Where a piece is wrong, the next question is where it goes.
  const placement = missing.find(({ piece }) => piece === wrong) ?? missing[0]!;
  return [...hints, { kind: 'place', placement }, { kind: 'solution', placements: [...kept, ...missing] }];
}

/**
 * Where a hinted piece goes now that pieces have moved: the same place, unless they lie as another solution has them.
 * Undefined once the piece lies right.
 */
export function placeNow(
  puzzle: Layout,
  placed: readonly Placement[],
  hinted: Placement,
): Placement | undefined {
  const { kept, missing } = solutionAround(puzzle, placed);
  const other = missing.find(({ piece }) => piece === hinted.piece);
  return other && solutionOf(puzzle, [...kept, hinted]) ? hinted : other;
}
