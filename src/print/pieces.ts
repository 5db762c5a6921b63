import { type AnyPiece, canFlip } from '../games/ubongo/pieces.ts';
import { type Cell, flip } from '../polyomino/shape.ts';
import type { Booklet } from './booklet.ts';
import type { Box } from './paper.ts';
import { drawPiece, drawPieceBack, lying } from './piece.ts';

/** Room for scissors. */
const GAP = 3;

type Laid = AnyPiece & Cell;

/** Sheet by sheet, the pieces in rows, the highest first. */
function layOut(pieces: readonly AnyPiece[], body: Box, cell: number): Laid[][] {
  const sheets: Laid[][] = [[]];
  let [x, y, bottom] = [0, 0, 0];
  for (const piece of pieces.map(({ id }) => lying(id)).sort((a, b) => b.shape.length - a.shape.length)) {
    const [width, height] = [piece.shape[0]!.length * cell, piece.shape.length * cell];
    if (x + width > body.width) [x, y] = [0, bottom + GAP];
    if (y + height > body.height) {
      sheets.push([]);
      [x, y, bottom] = [0, 0, 0];
    }
    sheets.at(-1)!.push({ ...piece, x, y });
    [x, bottom] = [x + width + GAP, Math.max(bottom, y + height)];
  }
  return sheets;
}

/** Pieces that flip have their colour behind them. The others stay white there, which shows one that is turned over. */
export function printPieces(booklet: Booklet, pieces: readonly AnyPiece[], cell: number): void {
  const { body, pen, texts } = booklet;
  for (const sheet of layOut(pieces, body, cell)) {
    booklet.page(texts.labels.pieces({ cell }));
    for (const piece of sheet) drawPiece(pen, piece, { x: body.x + piece.x, y: body.y + piece.y }, cell);
    const flipping = sheet.filter(({ id }) => canFlip(id));
    booklet.page(flipping.length > 0 ? texts.big.labels.backs : undefined);
    for (const { x, y, shape, ...piece } of flipping) {
      const behind = { x: body.x + body.width - x - shape[0]!.length * cell, y: body.y + y };
      drawPieceBack(pen, { ...piece, shape: flip(shape) }, behind, cell, GAP / 2);
    }
  }
}
