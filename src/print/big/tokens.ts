import { FULL_BAG } from '../../games/ubongo-big/bag.ts';
import { FACES } from '../../games/ubongo-big/boards.ts';
import { type Gem, GEMS, GEMS_PER_COLOUR } from '../../games/ubongo-big/gems.ts';
import { COLOURS } from '../../games/ubongo/pieces.ts';
import type { Cell } from '../../polyomino/shape.ts';
import { type Booklet, cutMarks, write } from '../booklet.ts';
import { split } from '../paper.ts';
import { TONES } from '../piece.ts';
import { drawDie, drawGem, drawPawn, middleOf } from './symbols.ts';

/** The side of a token. Twelve of them and the pawns fit down a page of either paper. */
export const TOKEN = 17;
const SYMBOL = 13;
const COLUMNS = 8;

type Counts = Readonly<Partial<Record<Gem, number>>>;

/** Enough for either rule. */
function countOf(gem: Gem): number {
  const { bag, aside }: { bag: Counts; aside: Counts } = FULL_BAG;
  return Math.max(GEMS_PER_COLOUR, (bag[gem] ?? 0) + (aside[gem] ?? 0));
}

/** Squares of one size with a blank back, so that none is known before it is drawn. */
export function printTokens(booklet: Booklet): void {
  const { body, pen, texts } = booklet;
  const tokens: ((at: Cell) => void)[] = [
    ...GEMS.flatMap((gem) =>
      Array.from({ length: countOf(gem) }, () => (at: Cell) => drawGem(pen, gem, at, SYMBOL)),
    ),
    ...COLOURS.map((colour, i) => (at: Cell) => {
      drawPawn(pen, TONES[colour].light, at, SYMBOL);
      write(pen, String(i + 1), at.x, at.y + 5, { size: 4, bold: true, anchor: 0.5 });
    }),
    ...FACES.map((face) => (at: Cell) => drawDie(pen, face, at, SYMBOL)),
  ];
  const rows = Math.ceil(tokens.length / COLUMNS);
  const [width, height] = [COLUMNS * TOKEN, rows * TOKEN];
  const block = {
    x: body.x + (body.width - width) / 2,
    y: body.y + (body.height - height) / 2,
    width,
    height,
  };
  booklet.page(texts.big.labels.tokens);
  cutMarks(pen, block, COLUMNS, rows);
  split(block, COLUMNS, rows).forEach((box, i) => {
    pen.rect(box.x, box.y, TOKEN, TOKEN).lineWidth(0.1).stroke('#c9c0b4');
    tokens[i]?.(middleOf(box));
  });
  booklet.page();
}
