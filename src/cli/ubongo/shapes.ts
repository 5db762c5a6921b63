import { ALL_PIECES, type PieceColour } from '../../games/ubongo/pieces.ts';
import type { Puzzle } from '../../games/ubongo/card.ts';
import type { Shape } from '../../polyomino/shape.ts';
import { hasColour } from '../terminal.ts';

export const STYLES: Readonly<Record<PieceColour, string>> = {
  blue: '38;5;33',
  green: '38;5;34',
  red: '38;5;160',
  yellow: '38;5;220',
  brown: '38;5;130',
  sky: '38;5;117',
  lime: '38;5;148',
  pink: '38;5;211',
  teal: '38;5;37',
  orange: '38;5;208',
  purple: '38;5;135',
  grey: '38;5;245',
};

export const shapesOf = ({ pieces }: Puzzle): Shape[] => pieces.map((id) => ALL_PIECES[id]!.shape);

/** Row `y` of a shape, blank below its end. A cell is two characters wide, which is about square. */
export const drawRow = (shape: Shape, y: number): string =>
  (shape[y] ?? '')
    .padEnd(shape[0]!.length)
    .replace(/./g, (cell) => (cell !== '#' ? '  ' : hasColour ? '██' : '[]'));
