import { ROW_LENGTH, ROWS } from '../../games/ubongo-big/rows.ts';
import type { Booklet } from '../booklet.ts';
import { inset, split } from '../paper.ts';
import { drawPawn, middleOf } from './symbols.ts';
import { TOKEN } from './tokens.ts';

const SLOT = TOKEN + 1;

/** The six rows run down the page, each with room for pawns at its foot. */
export function printRows(booklet: Booklet): void {
  const { body, pen, texts } = booklet;
  booklet.page(texts.big.labels.rows);
  for (const column of split(body, ROWS, 1)) {
    const { x, y, width, height } = inset(column, 1.5);
    pen.roundedRect(x, y, width, height, 4).lineWidth(0.3).fillAndStroke('#f8e6c4', '#a87a08');
    const gems = { x: x + (width - SLOT) / 2, y: y + 4, width: SLOT, height: ROW_LENGTH * SLOT };
    for (const slot of split(gems, 1, ROW_LENGTH))
      pen
        .roundedRect(slot.x + 0.5, slot.y + 0.5, TOKEN, TOKEN, 2)
        .lineWidth(0.15)
        .fillAndStroke('#ffffff', '#a87a08');
    const foot = gems.y + gems.height;
    drawPawn(pen, '#ffffff', middleOf({ x, y: foot, width, height: y + height - foot }), TOKEN);
  }
  booklet.page();
}
