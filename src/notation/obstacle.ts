import { wording, type Wording } from '../i18n/wording.ts';
import type { Obstacle } from '../polyomino/obstacle.ts';
import type { Cell } from '../polyomino/shape.ts';

const countedFromOne = ({ x, y }: Cell): { row: number; column: number } => ({ row: y + 1, column: x + 1 });

/** Why a puzzle has no tiling, with its pieces, rows and columns counted as people count them. */
export function wordObstacle(obstacle: Obstacle): Wording {
  return wording(({ obstacles: t }) => {
    switch (obstacle.kind) {
      case 'area':
        return t.area(obstacle);
      case 'piece':
        return t.piece({ n: obstacle.piece + 1 });
      case 'cell':
        return t.cell(countedFromOne(obstacle.cell));
      case 'part':
        return t.part({ ...countedFromOne(obstacle.cell), area: obstacle.area });
      case 'colouring':
        return t.colouring(obstacle);
    }
  });
}
