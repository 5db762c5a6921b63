import { type Booklet, cutMarks, INK, line, write } from './booklet.ts';
import { type Box, inset, split } from './paper.ts';

const ROUNDS = 6;
const LABELS = 20;

/** A column for each player. A round has a light cell for the turn, and a shaded one for the running total. */
function drawSheet({ pen, texts }: Booklet, box: Box, players: number): void {
  const t = texts.scoreSheets;
  const notes = [t.points, t.bonuses];
  const { x, y, width, height } = inset(box, 5);
  write(pen, 'Rummikub Dés', x, y + 4, { size: 4, bold: true });
  const table = { x, y: y + 7, width, height: height - 7 - 3.4 * notes.length - 2 };
  const rows = split(table, 1, 1 + 2 * ROUNDS);
  rows.forEach((row, i) => {
    const isTotal = i > 0 && i % 2 === 0;
    if (isTotal) pen.rect(x, row.y, width, row.height).fill('#e8e0d2');
    const label = i === 0 ? t.player : isTotal ? t.total : t.round({ n: (i + 1) / 2 });
    write(pen, label, x + 2, row.y + row.height / 2 + 1, { size: 3, bold: !isTotal });
  });
  rows.slice(1).forEach((row, i) => line(pen, x, row.y, x + width, row.y, i % 2 === 0 ? 0.3 : 0.1));
  for (const column of split({ ...table, x: x + LABELS, width: width - LABELS }, players, 1)) {
    line(pen, column.x, table.y, column.x, table.y + table.height);
  }
  pen.rect(x, table.y, width, table.height).lineWidth(0.4).stroke(INK);
  notes.forEach((text, i) => write(pen, text, x, table.y + table.height + 4.5 + 3.4 * i, { size: 2.5 }));
}

/** A page of sheets for four players, and one of sheets for eight. Each is cut its own way, so its back is blank. */
export function printScoreSheets(booklet: Booklet): void {
  const { body, pen, texts } = booklet;
  for (const columns of [2, 1]) {
    booklet.page(texts.scoreSheets.title);
    cutMarks(pen, body, columns, 2);
    for (const box of split(body, columns, 2)) drawSheet(booklet, box, 8 / columns);
    booklet.page();
  }
}
