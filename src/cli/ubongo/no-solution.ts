// What `tablee ubongo solve` says of a puzzle that has no tiling.
import { wordObstacle } from '../../notation/obstacle.ts';
import type { PuzzleReading } from '../../notation/puzzle-file.ts';
import { isHelpedByFlipping, whyImpossible } from '../../polyomino/solver.ts';
import { language, texts } from '../language.ts';

const t = texts.solve;

/** The fields that the JSON gains, and the lines for a person. */
export function explainNoSolution({ puzzle, shapes }: PuzzleReading): { fields: object; lines: string[] } {
  const reason = whyImpossible(puzzle) ?? undefined;
  const verdict = reason ? `${t.none} ${wordObstacle(reason)[language]}` : t.none;
  if (reason?.kind === 'area') {
    const drawings = [puzzle.board, ...puzzle.pieces].flatMap((shape, n) => {
      const facts = { n, area: shapes[n]!.area, line: String(shapes[n]!.line) };
      return ['', n === 0 ? t.boardRead(facts) : t.pieceRead(facts), ...shape];
    });
    return { fields: { reason, shapes }, lines: [verdict, ...drawings] };
  }
  return isHelpedByFlipping(puzzle)
    ? { fields: { reason, solvableWithFlip: true }, lines: [verdict, t.tryFlip] }
    : { fields: { reason }, lines: [verdict] };
}
