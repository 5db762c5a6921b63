// What `tablee ubongo solve` says of a puzzle that has no tiling.
import type { PuzzleReading } from '../../notation/puzzle-file.ts';
import type { Obstacle } from '../../polyomino/obstacle.ts';
import type { Cell } from '../../polyomino/shape.ts';
import { isHelpedByFlipping, whyImpossible } from '../../polyomino/solver.ts';
import { texts } from '../language.ts';

const t = texts.solve;

const countedFromOne = ({ x, y }: Cell): { row: number; column: number } => ({ row: y + 1, column: x + 1 });

function wordObstacle(obstacle: Obstacle): string {
  switch (obstacle.kind) {
    case 'area':
      return t.obstacles.area(obstacle);
    case 'piece':
      return t.obstacles.piece({ n: obstacle.piece + 1 });
    case 'cell':
      return t.obstacles.cell(countedFromOne(obstacle.cell));
    case 'part':
      return t.obstacles.part({ ...countedFromOne(obstacle.cell), area: obstacle.area });
    case 'colouring':
      return t.obstacles.colouring(obstacle);
  }
}

/** The fields that the JSON gains, and the lines for a person. */
export function explainNoSolution({ puzzle, shapes }: PuzzleReading): { fields: object; lines: string[] } {
  const reason = whyImpossible(puzzle) ?? undefined;
  const verdict = reason ? `${t.none} ${wordObstacle(reason)}` : t.none;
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
