import { type Board, FACES } from '../../games/ubongo-big/boards.ts';
import { AREA_SIZE } from '../../games/ubongo-big/lists.ts';
import { type Booklet, write } from '../booklet.ts';
import { split } from '../paper.ts';
import { drawSolution } from '../piece.ts';
import { SIDES } from '../two-sided.ts';
import { drawDie } from './symbols.ts';

const HEADING = 16;
/** Room for a board's number. */
const LABEL = 9;
/** Between two solutions of the greatest size. */
const GAP = 2.5;

/** A page for each side, in two halves. A board has a line, with a solution under each face of the die. */
export function printBigSolutions(booklet: Booklet, boards: readonly Board[]): void {
  const { body, pen, texts } = booklet;
  const perHalf = boards.length / 2;
  for (const side of SIDES) {
    const title = `${texts.labels.solutions} · ${texts.labels.sides[side]}`;
    booklet.page(title);
    write(pen, title, body.x, body.y + 6, { size: 6, bold: true });
    split({ ...body, y: body.y + HEADING, height: body.height - HEADING }, 2, 1).forEach((half, h) => {
      const table = { ...half, x: half.x + LABEL, width: half.width - LABEL };
      split(table, FACES.length, perHalf).forEach(({ x, y, width, height }, i) => {
        const [index, face] = [h * perHalf + Math.floor(i / FACES.length), i % FACES.length];
        const cell = (Math.min(width, height) - GAP) / AREA_SIZE;
        const puzzle = boards[index]![side].puzzles[face]!;
        if (i === face) drawDie(pen, FACES[face]!, { x: x + width / 2, y: y - 3.5 }, 5);
        if (face === 0) write(pen, String(index + 1), x - 1, y + height / 2 + 1, { bold: true, anchor: 1 });
        const corner = {
          x: x + (width - puzzle.board[0]!.length * cell) / 2,
          y: y + (height - puzzle.board.length * cell) / 2,
        };
        drawSolution(pen, puzzle, corner, cell);
      });
    });
  }
}
