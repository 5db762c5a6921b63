// The mistakes that chapters are about. A chapter's cards are chosen to have one, and its lesson makes it on purpose.
import { cellsOf, turn, type Cell } from '../../../polyomino/shape.ts';
import { cellsUnder, remainder, solutionOf, type Layout, type Placement } from '../card.ts';
import { fitsOf, freeNeighbours, gapsAfter } from '../key-step.ts';
import { PIECES, TURNS, type PieceId } from '../pieces.ts';

export const sizeOf = (piece: PieceId): number => cellsOf(PIECES[piece]!.shape).length;

/** Whether one piece is the other's mirror image, and no turn makes them alike. */
export function areMirrored(a: PieceId, b: PieceId): boolean {
  const drawings = TURNS.map((turns) => turn(PIECES[a]!.shape, turns).join());
  const { shape } = PIECES[b]!;
  return drawings.includes(shape.toReversed().join()) && !drawings.includes(shape.join());
}

/** A piece laid as nearly as it goes over the place of its mirror image, which is `right`. */
export function wrongTwin(
  solution: readonly Placement[],
): { wrong: Placement; right: Placement } | undefined {
  for (const right of solution) {
    const twin = solution.find(({ piece }) => areMirrored(piece, right.piece));
    if (!twin) continue;
    const place = cellsUnder(right);
    const overlap = (placement: Placement): number =>
      cellsUnder(placement).filter((own) => place.some(({ x, y }) => x === own.x && y === own.y)).length;
    const tries = TURNS.map((turns) => ({ ...right, piece: twin.piece, turns }));
    return { wrong: tries.sort((a, b) => overlap(b) - overlap(a))[0]!, right };
  }
  return undefined;
}

/** A piece that fits, and shuts one cell in. */
export function shutIn(puzzle: Layout): { wrong: Placement; gap: Cell } | undefined {
  for (const wrong of fitsOf(puzzle).sort((a, b) => sizeOf(b.piece) - sizeOf(a.piece))) {
    const left = remainder(puzzle, [wrong])!;
    const alone = cellsOf(left.board).filter((cell) => freeNeighbours(left, cell) === 0);
    if (alone.length === 1) return { wrong, gap: alone[0]! };
  }
  return undefined;
}

/** A piece that fits and leaves no gap, yet is in no solution, and a second that brings out the gap. */
export function falseStart(puzzle: Layout): { wrong: [Placement, Placement]; gap: Cell } | undefined {
  for (const first of fitsOf(puzzle)) {
    if (solutionOf(puzzle, [first]) || gapsAfter(puzzle, first).length > 0) continue;
    const left = remainder(puzzle, [first])!;
    for (const second of fitsOf(left)) {
      const [gap] = gapsAfter(left, second);
      if (gap) return { wrong: [first, second], gap };
    }
  }
  return undefined;
}
