import { type Card, CARDS_PER_PILE } from '../games/ubongo/deck.ts';
import { type Booklet, write } from './booklet.ts';
import { AREA_CELLS, nameOf } from './cards.ts';
import { split } from './paper.ts';
import { drawSolution } from './piece.ts';
import { SIDES } from './two-sided.ts';

const HEADING = 12;

/** A page for each side, with two rows for each colour. */
export function printSolutions(booklet: Booklet, deck: readonly Card[]): void {
  const { body, pen, texts } = booklet;
  const columns = CARDS_PER_PILE / 2;
  const boxes = split(
    { ...body, y: body.y + HEADING, height: body.height - HEADING },
    columns,
    deck.length / columns,
  );
  for (const side of SIDES) {
    const title = `${texts.labels.solutions} · ${texts.labels.sides[side]}`;
    booklet.page(title);
    write(pen, title, body.x, body.y + 6, { size: 6, bold: true });
    deck.forEach((card, i) => {
      const { x, y, height } = boxes[i]!;
      const cell = (height - 4) / AREA_CELLS;
      write(pen, nameOf(texts, card, i), x + 14, y + 4, { bold: true, anchor: 1 });
      drawSolution(pen, card[side], { x: x + 16, y: y + 1 }, cell);
    });
  }
}
