// Where each piece rests in the hand and, in the big box, where its flip button lies.
import { isBig, type Layout } from '../../../../games/ubongo/card.ts';
import { inset, shelve, type Rect } from '../art/geometry.ts';
import { drawingOf } from '../art/piece-art.tsx';

/** In cells, the space round a piece. */
const GAP = 0.45;
/** In pixels, the side of a flip button in a cramped hand, on a phone, and among a desktop's large pieces. */
const BUTTON = { least: 28, usual: 44, most: 64 };
/** In pixels, the least space between two slots, so that a button is plainly one piece's own. */
const APART = 6;

export interface Slot {
  /** The side of `rest`, in cells. */
  readonly span: number;
  /** A square that holds the piece, however it is turned. */
  readonly rest: Rect;
  readonly button?: Rect;
  /** Round both. */
  readonly whole: Rect;
}

function buttonSide({ width, height }: Rect): number {
  const room = Math.sqrt(width * height);
  return Math.max(BUTTON.least, Math.min(BUTTON.usual, room / 5.5), Math.min(BUTTON.most, room / 10));
}

/** The size of a cell in the hand, which is at most `most`, and a slot for each piece. */
export function slotsOf(puzzle: Layout, room: Rect, most: number): { cell: number; slots: Slot[] } {
  const spans = puzzle.pieces.map((piece) => {
    const { width, height } = drawingOf(piece, 0);
    return Math.max(width, height) + GAP;
  });
  const squares = spans.map((span) => ({ width: span, height: span }));
  if (!isBig(puzzle)) {
    const { cell, boxes } = shelve(squares, room, most);
    return { cell, slots: boxes.map((box, i) => ({ span: spans[i]!, rest: box, whole: box })) };
  }

  const side = buttonSide(room);
  const beside = shelve(squares, room, most, { width: side + APART, height: APART });
  const below = shelve(squares, room, most, { width: APART, height: side + APART });
  const isBelow = below.cell >= beside.cell;
  const { cell, boxes } = isBelow ? below : beside;
  const slots = boxes.map((box, i): Slot => {
    const whole = inset(box, APART / 2);
    const length = cell * spans[i]!;
    const [dx, dy] = isBelow ? [(length - side) / 2, length] : [length, (length - side) / 2];
    return {
      span: spans[i]!,
      rest: { ...whole, width: length, height: length },
      button: { x: whole.x + dx, y: whole.y + dy, width: side, height: side },
      whole,
    };
  });
  return { cell, slots };
}
