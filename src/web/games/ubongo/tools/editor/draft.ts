import * as v from 'valibot';
import { MAX_AREA_SIZE, pieceSchemaOf, type Layout } from '../../../../../games/ubongo/card.ts';
import {
  ALL_PIECES,
  PIECES,
  TURNS,
  type AnyPiece,
  type PieceId,
} from '../../../../../games/ubongo/pieces.ts';
import { cellsOf, shapeOf, turn, type Cell, type Shape } from '../../../../../polyomino/shape.ts';
import { MOST_PIECES } from '../../mat/arrangement.ts';

/** A card being drawn: its board keeps its empty margins, and is always the full square. */
export type Draft = Layout;

const square = (isOn: (cell: Cell) => boolean): Shape =>
  Array.from({ length: MAX_AREA_SIZE }, (_, y) =>
    Array.from({ length: MAX_AREA_SIZE }, (_, x) => (isOn({ x, y }) ? '#' : '.')).join(''),
  );

export const BLANK: Draft = { board: square(() => false), pieces: [] };

export const draftSchemaOf = (box: readonly AnyPiece[]): v.GenericSchema<Draft> =>
  v.object({
    board: v.pipe(
      v.array(v.pipe(v.string(), v.length(MAX_AREA_SIZE), v.regex(/^[#.]+$/))),
      v.length(MAX_AREA_SIZE),
    ),
    pieces: v.pipe(
      v.array(pieceSchemaOf(box)),
      v.maxLength(MOST_PIECES),
      v.check((pieces) => new Set(pieces).size === pieces.length),
    ),
  });

export const isDrawn = ({ board }: Draft, { x, y }: Cell): boolean => board[y]?.[x] === '#';

export function painted(draft: Draft, cells: readonly Cell[], isOn: boolean): Draft {
  const isPainted = (cell: Cell): boolean => cells.some(({ x, y }) => x === cell.x && y === cell.y);
  return { ...draft, board: square((cell) => (isPainted(cell) ? isOn : isDrawn(draft, cell))) };
}

export const layoutOf = ({ board, pieces }: Draft): Layout => ({ board: shapeOf(cellsOf(board)), pieces });

export const squaresOf = (pieces: readonly PieceId[]): number =>
  pieces.flatMap((piece) => cellsOf(ALL_PIECES[piece]!.shape)).length;

/** Any puzzle as a draft, or null if it is too large or needs pieces that the box lacks. */
export function draftOf(drawn: Shape, shapes: readonly Shape[]): Draft | null {
  const board = shapeOf(cellsOf(drawn));
  const pieces: PieceId[] = [];
  if (Math.max(board.length, board[0]?.length ?? 0) > MAX_AREA_SIZE || shapes.length > MOST_PIECES)
    return null;
  for (const shape of shapes) {
    const poses = TURNS.map((turns) => turn(shape, turns).join());
    const piece = PIECES.find(({ id, shape }) => !pieces.includes(id) && poses.includes(shape.join()));
    if (!piece) return null;
    pieces.push(piece.id);
  }
  return { board: square((cell) => isDrawn({ board, pieces }, cell)), pieces };
}
