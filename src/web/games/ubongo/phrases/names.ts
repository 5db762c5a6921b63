import { cellsUnder, isBig, type Layout, type Placement } from '../../../../games/ubongo/card.ts';
import type { Side } from '../../../../games/ubongo/side.ts';
import { ALL_PIECES, canFlip, type AnyPiece, type PieceId } from '../../../../games/ubongo/pieces.ts';
import { cellsOf, type Cell, type Shape } from '../../../../polyomino/shape.ts';
import { list } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';

/** The letter that each piece looks most like. With its size, it is unique within a colour. */
const LETTERS = 'IVISLZL' + 'IITNZPP' + 'IISYNFP' + 'IILLFYP' + 'IIVIOTLSLPYZ';

const t = texts('ubongo', 'names');

/** What a text calls the thing that a puzzle is printed on. */
export type Kind = 'board' | 'card';

export const kindOf = (puzzle: Layout): Kind => (isBig(puzzle) ? 'board' : 'card');

export const kindOfBox = (box: readonly AnyPiece[]): Kind => (canFlip(box[0]!.id) ? 'board' : 'card');

export const wordSide = (side: Side): string => t[side];
export const wordCards = (count: number): string => t.cards({ count });
export const wordSeconds = (count: number): string => t.seconds({ count });

/** The grader's number means nothing to a player, so it is told against the box. docs/cards.md has the bands. */
export function wordDifficulty(difficulty: number): string {
  if (difficulty < 8) return t.belowBox;
  if (difficulty < 18) return t.likeEasySide;
  if (difficulty < 28) return t.likeHardSide;
  return difficulty < 45 ? t.aboveBox : t.farAboveBox;
}

export function wordPiece(piece: PieceId): string {
  const { colour, shape } = ALL_PIECES[piece]!;
  return t.piece({ letter: LETTERS[piece]!, colour, size: cellsOf(shape).length });
}

/** A sentence for each row. */
function wordCells(cells: readonly Cell[]): string {
  return [...new Set(cells.map(({ y }) => y))]
    .map((row) => {
      const columns = cells.flatMap(({ x, y }) => (y === row ? x + 1 : []));
      return t.row({ row: row + 1, count: columns.length, columns: columns.join(' ') });
    })
    .join(' ');
}

export const wordShape = (shape: Shape): string => wordCells(cellsOf(shape));

export const wordPlacement = (placement: Placement): string =>
  t.placement({ piece: wordPiece(placement.piece), rows: wordCells(cellsUnder(placement)) });

export const wordPlacements = (placements: readonly Placement[]): string =>
  placements.map(wordPlacement).join(' ');

export const wordCard = ({ pieces, board }: Layout): string =>
  t.card({ pieces: list(pieces.map(wordPiece)), rows: wordShape(board) });
