import { PIECES } from '../games/ubongo/pieces.ts';
import { type Booklet, INK, write } from './booklet.ts';
import { inset, split } from './paper.ts';
import { drawPiece, lying } from './piece.ts';

/** A heading, then paragraphs. */
type Section = readonly [string, ...string[]];

/** One piece of each colour. */
const EMBLEM = [3, 12, 16, 23];

export function writeSections({ pen, body }: Booklet, sections: readonly Section[], top: number): void {
  const { x, width } = inset(body, 12);
  let y = top;
  for (const [heading, ...paragraphs] of sections) {
    write(pen, heading, x, y + 10, { size: 5.5, bold: true });
    y += 14;
    for (const paragraph of paragraphs) {
      pen.font('Helvetica').fontSize(3.9).fillColor(INK).text(paragraph, x, y, { width, lineGap: 1 });
      y = pen.y + 2;
    }
  }
}

/** Starts the first page, under the site's name. */
export function titlePage(booklet: Booklet, subtitle: string): void {
  const { body, pen, texts } = booklet;
  const middle = body.x + body.width / 2;
  booklet.page(texts.labels.title);
  write(pen, 'Tablée', middle, body.y + 36, { size: 22, bold: true, anchor: 0.5 });
  write(pen, subtitle, middle, body.y + 47, { size: 6, anchor: 0.5 });
}

/** The first sheet: how to make the box, then how to play. */
export function printGuide(booklet: Booklet, cell: number): void {
  const { body, pen } = booklet;
  const { labels, contents, making, ubongo, dice } = booklet.texts;
  titlePage(booklet, labels.title);
  split({ ...inset(body, 12), y: body.y + 62 }, EMBLEM.length, 1).forEach(({ x, y, width }, i) => {
    const { id, colour } = PIECES[EMBLEM[i]!]!;
    drawPiece(pen, lying(id), { x: x + width / 2 - 16.5, y }, 11);
    write(pen, labels.colours[colour], x + width / 2, y + 29, { size: 3.9, bold: true, anchor: 0.5 });
  });
  writeSections(
    booklet,
    [
      [contents.title, contents.text],
      [making.title, making.print, making.measure({ cell }), making.cut, making.glue],
    ],
    body.y + 102,
  );
  booklet.page(labels.title);
  writeSections(
    booklet,
    [
      [ubongo.title, ubongo.setUp, ubongo.round, ubongo.winning, ubongo.end],
      [dice.title, dice.turn, dice.melds, dice.bonuses, dice.end],
    ],
    body.y,
  );
}
