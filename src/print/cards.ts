import { type Card, CARDS_PER_PILE } from '../games/ubongo/deck.ts';
import type { Colour } from '../games/ubongo/pieces.ts';
import { type Booklet, type PrintTexts, write } from './booklet.ts';
import { type Box, inset } from './paper.ts';
import { drawArea, drawList, TONES } from './piece.ts';
import { EDGE, printTwoSided, type Side } from './two-sided.ts';

/** An area of these sides fits this many cells each way. */
export const AREA_CELLS = 5;
const PANEL = 24;
const SMALL_CELL = 4.4;
const WASHES: Readonly<Record<Colour, string>> = {
  blue: '#dcebfb',
  green: '#def3e0',
  red: '#fce2dd',
  yellow: '#fdf3cd',
};

export const nameOf = (texts: PrintTexts, { colour }: Card, index: number): string =>
  `${texts.labels.colours[colour]} ${1 + (index % CARDS_PER_PILE)}`;

function drawSide(
  { pen, texts }: Booklet,
  card: Card,
  index: number,
  side: Side,
  box: Box,
  cell: number,
): void {
  const { board, pieces } = card[side];
  const { x, y, width, height } = inset(box, EDGE);
  pen
    .roundedRect(x, y, width, height, 3)
    .lineWidth(side === 'easy' ? 0.3 : 0.8)
    .fillAndStroke(WASHES[card.colour], TONES[card.colour].dark);
  const middle = x + 1 + PANEL / 2;
  write(pen, nameOf(texts, card, index), middle, y + 6, { size: 4, bold: true, anchor: 0.5 });
  write(pen, texts.labels.sides[side], middle, y + 9.8, { size: 2.8, anchor: 0.5 });

  drawList(pen, pieces, { x: x + 1, y: y + 11, width: PANEL, height: height - 12 }, SMALL_CELL);
  const corner = {
    x: x + (width + PANEL - board[0]!.length * cell) / 2,
    y: y + (height - board.length * cell) / 2,
  };
  drawArea(pen, board, corner, cell);
}

export function printCards(booklet: Booklet, deck: readonly Card[], cell: number): void {
  const height = AREA_CELLS * cell + 4 * EDGE;
  const sheets = { caption: booklet.texts.labels.cards, count: deck.length, width: height + PANEL, height };
  printTwoSided(booklet, sheets, (index, side, box) =>
    drawSide(booklet, deck[index]!, index, side, box, cell),
  );
}
