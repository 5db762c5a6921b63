import * as v from 'valibot';
import { type Cell, cellsOf, type Shape } from '../../polyomino/shape.ts';
import { between } from '../../validation/schemas.ts';
import { Area } from './area.ts';
import { ALL_PIECES, canFlip, shapeIn, TURNS, type AnyPiece, type PieceId, type Pose } from './pieces.ts';

/** The most rows, and the most columns, of any area. */
export const MAX_AREA_SIZE = 8;

/** One side of a card: a white area, and the pieces that cover it. */
export interface Puzzle {
  readonly board: Shape;
  readonly pieces: readonly PieceId[];
  /** A model's estimate, higher for harder. docs/cards.md explains it. */
  readonly difficulty: number;
}

/** A piece in a pose, with the top left corner of its drawing at `x`, `y` on the board. */
export interface Placement extends Pose {
  readonly piece: PieceId;
  readonly x: number;
  readonly y: number;
}

/** One of a box's pieces. */
export const pieceSchemaOf = (box: readonly AnyPiece[]): v.GenericSchema<PieceId> =>
  between(box[0]!.id, box.at(-1)!.id);

export const puzzleSchemaOf = (box: readonly AnyPiece[]): v.GenericSchema<Puzzle> =>
  v.object({
    board: v.pipe(
      v.array(v.pipe(v.string(), v.maxLength(MAX_AREA_SIZE), v.regex(/^[#.]+$/))),
      v.minLength(1),
      v.maxLength(MAX_AREA_SIZE),
    ),
    pieces: v.pipe(
      v.array(pieceSchemaOf(box)),
      v.minLength(1),
      v.maxLength(box.length),
      v.check((pieces) => new Set(pieces).size === pieces.length, 'A piece is named twice'),
    ),
    difficulty: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
  });

/** Where the pieces do not flip, `flipped` is dropped like any unknown field. */
export const placementSchemaOf = (box: readonly AnyPiece[]): v.GenericSchema<Placement> =>
  v.object({
    piece: pieceSchemaOf(box),
    turns: v.picklist(TURNS),
    ...(canFlip(box[0]!.id) && { flipped: v.optional(v.boolean()) }),
    x: between(0, MAX_AREA_SIZE - 1),
    y: between(0, MAX_AREA_SIZE - 1),
  }) as v.GenericSchema<Placement>;

const CELLS = ALL_PIECES.map(({ id }) =>
  [false, canFlip(id)].map((flipped) => TURNS.map((turns) => cellsOf(shapeIn(id, { turns, flipped })))),
);

/** The cells that a placed piece lies on, in reading order. A piece that cannot flip ignores `flipped`. */
export function cellsUnder({ piece, turns, flipped, x, y }: Placement): Cell[] {
  return CELLS[piece]![flipped ? 1 : 0]![turns]!.map((cell) => ({ x: cell.x + x, y: cell.y + y }));
}

/** A puzzle before it is graded. */
export type Layout = Pick<Puzzle, 'board' | 'pieces'>;

/** Whether it is on one of the big box's boards, and not on a card. */
export const isBig = ({ pieces }: Layout): boolean => pieces.some(canFlip);

/** What is left to do after some placements, or null if one sticks out, overlaps or is not on the card. */
export function remainder(puzzle: Layout, placements: readonly Placement[]): Layout | null {
  const rows = puzzle.board.map((row) => [...row]);
  const pieces = new Set(puzzle.pieces);
  for (const placement of placements) {
    if (!pieces.delete(placement.piece)) return null;
    for (const { x, y } of cellsUnder(placement)) {
      if (rows[y]?.[x] !== '#') return null;
      rows[y][x] = '.';
    }
  }
  return { board: rows.map((row) => row.join('')), pieces: [...pieces] };
}

/** Whether the placements use each of the card's pieces once, and cover its area exactly. */
export function covers(puzzle: Layout, placements: readonly Placement[]): boolean {
  const left = remainder(puzzle, placements);
  return left !== null && left.pieces.length === 0 && cellsOf(left.board).length === 0;
}

/** A solution that begins with the pieces already placed, or null if there is none. */
export function solutionOf(puzzle: Layout, alreadyPlaced: readonly Placement[] = []): Placement[] | null {
  const left = remainder(puzzle, alreadyPlaced);
  const rest = left && new Area(left.board, left.pieces).cover();
  return rest && [...alreadyPlaced, ...rest];
}
