import { makeBoards } from '../games/ubongo-big/boards.ts';
import { makeDeck } from '../games/ubongo/deck.ts';
import { MAX_SEATS } from '../games/ubongo/options.ts';
import { BIG_PIECES, PIECES } from '../games/ubongo/pieces.ts';
import type { Language } from '../i18n/languages.ts';
import { printBoards } from './big/boards.ts';
import { printBigGuide } from './big/guide.ts';
import { printRows } from './big/rows.ts';
import { printBigSolutions } from './big/solutions.ts';
import { printTokens } from './big/tokens.ts';
import { Booklet, type PrintTexts } from './booklet.ts';
import { printCards } from './cards.ts';
import { printGuide } from './guide.ts';
import { type BoxSize, CELL, type Paper, PAPERS } from './paper.ts';
import { printPieces } from './pieces.ts';
import { printScoreSheets } from './score-sheets.ts';
import { printSolutions } from './solutions.ts';

interface BoxOptions {
  readonly box?: BoxSize;
  readonly seed: string;
  readonly paper?: Paper;
  /** The side of a cell in millimetres, within the bounds of `CELL`. */
  readonly cell?: number;
  readonly language: Language;
  /** The `print` catalogue in that language, which the page and the command each load in their own way. */
  readonly texts: PrintTexts;
}

function printSmallBox(booklet: Booklet, seed: string, cell: number): void {
  const deck = makeDeck(seed);
  printGuide(booklet, cell);
  printCards(booklet, deck, cell);
  printPieces(booklet, PIECES, cell);
  printSolutions(booklet, deck);
  printScoreSheets(booklet);
}

function printBigBox(booklet: Booklet, seed: string, cell: number): void {
  const boards = makeBoards(seed);
  printBigGuide(booklet, cell);
  printBoards(booklet, boards, cell);
  printPieces(
    booklet,
    BIG_PIECES.flatMap((piece) => Array.from({ length: MAX_SEATS }, () => piece)),
    cell,
  );
  printTokens(booklet);
  printRows(booklet);
  printBigSolutions(booklet, boards);
}

/** The whole box as a PDF, to print on both sides. Every part starts on the front of a sheet. */
export async function printBox({
  box = 'small',
  seed,
  paper = 'a4',
  cell = CELL.usual,
  language,
  texts,
}: BoxOptions): Promise<Uint8Array> {
  if (!(cell >= CELL.least && cell <= CELL.most) || !(paper in PAPERS)) {
    throw new RangeError(`The paper is a4 or letter, and a cell is from ${CELL.least} to ${CELL.most} mm.`);
  }
  const [nameOf, print] =
    box === 'big' ? [texts.big.labels.box, printBigBox] : [texts.labels.deck, printSmallBox];
  const booklet = new Booklet(paper, seed, nameOf, language, texts);
  print(booklet, seed, cell);
  return booklet.finish();
}
