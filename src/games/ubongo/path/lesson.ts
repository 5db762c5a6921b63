// What the moving hand does to show a chapter's idea, on the chapter's first card.
import type { Cell } from '../../../polyomino/shape.ts';
import { remainder, solutionOf, type Placement } from '../card.ts';
import { stepsOf } from '../key-step.ts';
import type { PieceId } from '../pieces.ts';
import type { Level } from './level.ts';
import { falseStart, shutIn, sizeOf, wrongTwin } from './traps.ts';

export type Gesture =
  /** From the middle; a quarter turn; back to the hand. */
  | { readonly kind: 'take' | 'turn' | 'takeBack'; readonly piece: PieceId }
  | { readonly kind: 'lay'; readonly placement: Placement }
  /** A cell to start from, or one that nothing can cover. */
  | { readonly kind: 'spot' | 'gap'; readonly cell: Cell }
  /** The picture of a piece on the card. */
  | { readonly kind: 'look'; readonly piece: PieceId }
  | { readonly kind: 'sand' };

const lay = (placement: Placement): Gesture => ({ kind: 'lay', placement });
const takeBack = ({ piece }: Placement): Gesture => ({ kind: 'takeBack', piece });

function laying({ puzzle, chapter, turns }: Level): Gesture[] {
  const solution = solutionOf(puzzle)!;
  const steps = stepsOf(puzzle, solution);
  const plainly = steps.map(({ placement }) => lay(placement));
  switch (chapter.idea) {
    case 'turning':
      return solution.flatMap((placement) => {
        const { piece } = placement;
        const length = (placement.turns - turns[puzzle.pieces.indexOf(piece)]! + 4) % 4;
        return [...Array.from({ length }, (): Gesture => ({ kind: 'turn', piece })), lay(placement)];
      });
    case 'corner':
    case 'four':
    case 'five':
    case 'summit':
      return steps.flatMap(({ spot, placement }, i): Gesture[] =>
        i < steps.length - 1 ? [{ kind: 'spot', cell: spot }, lay(placement)] : [lay(placement)],
      );
    case 'bigFirst':
    case 'smallLast':
      return solution.toSorted((a, b) => sizeOf(b.piece) - sizeOf(a.piece)).map(lay);
    case 'mirror': {
      const { wrong, right } = wrongTwin(solution)!;
      const rest = solutionOf(remainder(puzzle, [right])!)!;
      return [lay(wrong), takeBack(wrong), lay(right), ...rest.map(lay)];
    }
    case 'gaps': {
      const { wrong, gap } = shutIn(puzzle)!;
      return [lay(wrong), { kind: 'gap', cell: gap }, takeBack(wrong), ...plainly];
    }
    case 'takingBack': {
      const { wrong, gap } = falseStart(puzzle)!;
      return [...wrong.map(lay), { kind: 'gap', cell: gap }, ...wrong.toReversed().map(takeBack), ...plainly];
    }
    default:
      return plainly;
  }
}

/** Only the lesson on turning taps to turn. In the others, a piece turns as it is carried. */
export function lessonOn(level: Level): Gesture[] {
  const { puzzle, middle, goal } = level;
  const finding = (middle.length > 0 ? puzzle.pieces : []).flatMap((piece): Gesture[] => [
    { kind: 'look', piece },
    { kind: 'take', piece },
  ]);
  return [...(goal.kind === 'sand' ? [{ kind: 'sand' } as const] : []), ...finding, ...laying(level)];
}
