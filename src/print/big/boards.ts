import { type Board, type BoardSide, FACES } from '../../games/ubongo-big/boards.ts';
import { AREA_SIZE } from '../../games/ubongo-big/lists.ts';
import { type Booklet, write } from '../booklet.ts';
import { type Box, inset, split } from '../paper.ts';
import { drawArea, drawList } from '../piece.ts';
import { EDGE, printTwoSided, type Side } from '../two-sided.ts';
import { drawDie } from './symbols.ts';

/** Two boards lie side by side on either paper. */
const LEAST_WIDTH = 96;
const TITLE = 8;
/** The height of the six lists, each under its face of the die. */
const LISTS = 48;
const DIE = 6.5;
const SMALL_CELL = 3.1;

const TONES: Readonly<Record<Side, { wash: string; dark: string }>> = {
  easy: { wash: '#f8e6c4', dark: '#a87a08' },
  hard: { wash: '#e4d7f3', dark: '#532a82' },
};

function drawSide(
  { pen, texts }: Booklet,
  { board, puzzles }: BoardSide,
  index: number,
  side: Side,
  box: Box,
  cell: number,
): void {
  const { x, y, width, height } = inset(box, EDGE);
  pen
    .roundedRect(x, y, width, height, 3)
    .lineWidth(side === 'easy' ? 0.3 : 0.8)
    .fillAndStroke(TONES[side].wash, TONES[side].dark);
  write(pen, texts.big.labels.board({ n: index + 1 }), x + 3, y + 6, { size: 4, bold: true });
  write(pen, texts.labels.sides[side], x + width - 3, y + 6, { size: 2.8, anchor: 1 });
  split({ x: x + 1.5, y: y + TITLE, width: width - 3, height: LISTS }, FACES.length, 1).forEach(
    (column, i) => {
      const list = inset(column, 0.5);
      pen.roundedRect(list.x, list.y, list.width, list.height, 1.5).fill('#fffdf8');
      drawDie(pen, FACES[i]!, { x: list.x + list.width / 2, y: list.y + 1 + DIE / 2 }, DIE);
      drawList(
        pen,
        puzzles[i]!.pieces,
        { ...list, y: list.y + DIE + 1, height: list.height - DIE - 1 },
        SMALL_CELL,
      );
    },
  );
  const corner = {
    x: x + (width - board[0]!.length * cell) / 2,
    y: y + (height + TITLE + LISTS - board.length * cell) / 2,
  };
  drawArea(pen, board, corner, cell);
}

export function printBoards(booklet: Booklet, boards: readonly Board[], cell: number): void {
  const area = AREA_SIZE * cell + 4 * EDGE;
  const sheets = {
    caption: booklet.texts.big.labels.boards,
    count: boards.length,
    width: Math.max(area, LEAST_WIDTH),
    height: TITLE + LISTS + area,
  };
  printTwoSided(booklet, sheets, (index, side, box) =>
    drawSide(booklet, boards[index]![side], index, side, box, cell),
  );
}
