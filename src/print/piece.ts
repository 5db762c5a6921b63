import { cornersOf } from '../polyomino/corners.ts';
import { type Cell, cellsOf, type Shape, turn } from '../polyomino/shape.ts';
import { solutionOf, type Puzzle } from '../games/ubongo/card.ts';
import {
  ALL_PIECES,
  type AnyPiece,
  canFlip,
  type PieceColour,
  type PieceId,
  shapeIn,
} from '../games/ubongo/pieces.ts';
import { INK, type Pen } from './booklet.ts';
import type { Box } from './paper.ts';

export const TONES: Readonly<Record<PieceColour, { face: string; light: string; dark: string }>> = {
  blue: { face: '#2f7fd6', light: '#9cc7f5', dark: '#1d549a' },
  green: { face: '#2f9e5b', light: '#a5e0ad', dark: '#226b34' },
  red: { face: '#d8402f', light: '#f8aca0', dark: '#9c2a1e' },
  yellow: { face: '#f6c431', light: '#fdeba6', dark: '#a87a08' },
  brown: { face: '#9a6238', light: '#d9b492', dark: '#5c3519' },
  sky: { face: '#7fd0f2', light: '#d5f2fd', dark: '#2f7c9e' },
  lime: { face: '#b4d93c', light: '#e5f5ab', dark: '#657f12' },
  pink: { face: '#f285b8', light: '#fcd0e4', dark: '#a33a6c' },
  teal: { face: '#17a2a0', light: '#97e3df', dark: '#0c605f' },
  orange: { face: '#f28a24', light: '#fcce9c', dark: '#9c4f08' },
  purple: { face: '#8e52cf', light: '#d2b4f2', dark: '#532a82' },
  grey: { face: '#8e949c', light: '#d5d9de', dark: '#4f545b' },
};

const BEVEL = 0.1;

const polygon = (pen: Pen, corners: readonly Cell[]): Pen =>
  pen.polygon(...corners.map(({ x, y }) => [x, y]));

/** Draws a colour's pattern on cells of side 1, so that it can be told in black and white. */
function drawPattern(pen: Pen, colour: PieceColour, cells: readonly Cell[], tone: string): void {
  for (const { x, y } of cells) {
    for (const down of [0.25, 0.75]) {
      for (const across of [0.25, 0.75]) {
        const [u, v] = [x + across, y + down];
        if (colour === 'blue') pen.moveTo(u, v).lineTo(u + 0.001, v);
        if (colour === 'green') pen.moveTo(u - 0.25, v + 0.25).lineTo(u + 0.25, v - 0.25);
        if (colour === 'red')
          pen
            .moveTo(u - 0.09, v)
            .lineTo(u + 0.09, v)
            .moveTo(u, v - 0.09)
            .lineTo(u, v + 0.09);
        if (colour === 'yellow')
          pen
            .moveTo(u - 0.25, v + 0.09)
            .lineTo(u, v - 0.09)
            .lineTo(u + 0.25, v + 0.09);
      }
    }
  }
  pen
    .lineCap('round')
    .lineWidth(colour === 'blue' ? 0.17 : 0.055)
    .stroke(tone);
}

/** The lines between cells of side 1. */
function drawSeams(pen: Pen, cells: readonly Cell[], tone: string, width: number): void {
  for (const { x, y } of cells) pen.rect(x, y, 1, 1);
  pen.lineWidth(width).stroke(tone);
}

/** One bevelled shape, lit from the top left, with the corner of its drawing at `at`. */
export function drawPiece(pen: Pen, { id, shape, colour }: AnyPiece, at: Cell, cell: number): void {
  const { face, light, dark } = TONES[colour];
  const corners = cornersOf(shape);
  const step = (i: number): Cell => {
    const [from, to] = [corners.at(i)!, corners[(i + 1) % corners.length]!];
    return { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
  };
  const inner = corners.map(({ x, y }, i) => ({
    x: x - BEVEL * (step(i - 1).y + step(i).y),
    y: y + BEVEL * (step(i - 1).x + step(i).x),
  }));
  pen.save().translate(at.x, at.y).scale(cell);
  polygon(pen, corners).fill(dark);
  corners.forEach((corner, i) => {
    const next = (i + 1) % corners.length;
    if (step(i).x > 0 || step(i).y < 0)
      polygon(pen, [corner, corners[next]!, inner[next]!, inner[i]!]).fill(light);
  });
  polygon(pen, inner).fill(face);
  polygon(pen.save(), inner).clip();
  // In black and white, the big box's pieces are told apart by their shape, and its three bars by counting squares.
  if (canFlip(id))
    drawSeams(
      pen,
      cellsOf(shape),
      ['yellow', 'sky', 'lime', 'pink'].includes(colour) ? dark : light,
      0.25 / cell,
    );
  else drawPattern(pen, colour, cellsOf(shape), colour === 'yellow' ? dark : '#ffffff');
  polygon(pen.restore(), corners)
    .lineWidth(0.2 / cell)
    .stroke(INK)
    .restore();
}

/** A piece too small for its bevel and pattern, where its outline is what matters. */
function drawFlatPiece(pen: Pen, shape: Shape, colour: PieceColour, at: Cell, cell: number): void {
  pen.save().translate(at.x, at.y).scale(cell);
  polygon(pen, cornersOf(shape))
    .lineJoin('round')
    .lineWidth(Math.min(0.1, 0.5 / cell))
    .fillAndStroke(TONES[colour].light, INK)
    .restore();
}

export function drawSolution(pen: Pen, puzzle: Puzzle, at: Cell, cell: number): void {
  for (const { piece, x, y, ...pose } of solutionOf(puzzle)!)
    drawFlatPiece(
      pen,
      shapeIn(piece, pose),
      ALL_PIECES[piece]!.colour,
      { x: at.x + x * cell, y: at.y + y * cell },
      cell,
    );
}

/** A piece's colour alone, reaching `bleed` beyond its outline. */
export function drawPieceBack(
  pen: Pen,
  { shape, colour }: AnyPiece,
  at: Cell,
  cell: number,
  bleed: number,
): void {
  const { face } = TONES[colour];
  pen.save().translate(at.x, at.y).scale(cell);
  polygon(pen, cornersOf(shape))
    .lineWidth((2 * bleed) / cell)
    .fillAndStroke(face, face)
    .restore();
}

/** The white area of a card, with its grid. */
export function drawArea(pen: Pen, board: Shape, at: Cell, cell: number): void {
  pen.save().translate(at.x, at.y).scale(cell);
  for (const { x, y } of cellsOf(board)) pen.rect(x, y, 1, 1);
  pen.lineWidth(0.2 / cell).fillAndStroke('#ffffff', '#8d8378');
  polygon(pen, cornersOf(board))
    .lineJoin('round')
    .lineWidth(0.6 / cell)
    .stroke(INK)
    .restore();
}

/** The piece turned, if need be, so that it is no higher than it is wide. */
export function lying(id: PieceId): AnyPiece {
  const { shape, colour } = ALL_PIECES[id]!;
  return { id, colour, shape: shape.length > shape[0]!.length ? turn(shape, 1) : shape };
}

/** A list of pieces, one above the other down the middle of a box, with cells no larger than `most`. */
export function drawList(
  pen: Pen,
  ids: readonly PieceId[],
  { x, y, width, height }: Box,
  most: number,
): void {
  const pieces = ids.map(lying);
  const rows = pieces.reduce((sum, { shape }) => sum + shape.length, 0);
  const cell = Math.min(most, (height - 1.5 * (pieces.length + 1)) / rows);
  const gap = (height - rows * cell) / (pieces.length + 1);
  let top = y + gap;
  for (const piece of pieces) {
    drawPiece(pen, piece, { x: x + (width - piece.shape[0]!.length * cell) / 2, y: top }, cell);
    top += piece.shape.length * cell + gap;
  }
}
