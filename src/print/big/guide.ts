import { GEMS } from '../../games/ubongo-big/gems.ts';
import { type Booklet, write } from '../booklet.ts';
import { titlePage, writeSections } from '../guide.ts';
import { inset, split } from '../paper.ts';
import { drawGem } from './symbols.ts';

/** The first sheet: how to make the box, then how to play. */
export function printBigGuide(booklet: Booklet, cell: number): void {
  const { body, pen, texts } = booklet;
  const { labels, gems, contents, making, rules, rows, bag } = texts.big;
  titlePage(booklet, `${labels.name} · ${texts.labels.title}`);
  split({ ...inset(body, 12), y: body.y + 62 }, GEMS.length, 1).forEach(({ x, y, width }, i) => {
    drawGem(pen, GEMS[i]!, { x: x + width / 2, y: y + 10 }, 20);
    write(pen, gems[GEMS[i]!], x + width / 2, y + 27, { size: 3.9, bold: true, anchor: 0.5 });
  });
  writeSections(
    booklet,
    [
      [texts.contents.title, contents],
      [texts.making.title, making.print, making.measure({ cell }), making.cut, making.pieces],
    ],
    body.y + 100,
  );
  booklet.page(texts.labels.title);
  writeSections(
    booklet,
    [
      [rules.title, rules.setUp, rules.round, rules.solo],
      [rows.title, rows.setUp, rows.taking, rows.end],
      [bag.title, bag.setUp, bag.taking, bag.end],
    ],
    body.y,
  );
}
