import { type Booklet, cutMarks } from './booklet.ts';
import { type Box, split } from './paper.ts';

export const SIDES = ['easy', 'hard'] as const;
export type Side = (typeof SIDES)[number];

/** The white edge, which hides a printer's drift between the two sides, and as much again round the area. */
export const EDGE = 2;

/** `count` cards or boards of this size. */
interface Sheets extends Pick<Box, 'width' | 'height'> {
  readonly caption: string;
  readonly count: number;
}

/** Each sheet has easy sides, then their hard sides where they fall when it is turned on its long edge. */
export function printTwoSided(
  booklet: Booklet,
  { caption, count, width, height }: Sheets,
  draw: (index: number, side: Side, box: Box) => void,
): void {
  const { body, pen, texts } = booklet;
  const [columns, rows] = [Math.floor(body.width / width), Math.floor(body.height / height)];
  const block = {
    x: body.x + (body.width - columns * width) / 2,
    y: body.y,
    width: columns * width,
    height: rows * height,
  };
  const boxes = split(block, columns, rows);
  for (let first = 0; first < count; first += boxes.length) {
    for (const side of SIDES) {
      booklet.page(`${caption} · ${texts.labels.sides[side]}`);
      cutMarks(pen, block, columns, rows);
      for (let i = 0; i < Math.min(boxes.length, count - first); i++) {
        const behind = i + columns - 1 - 2 * (i % columns);
        draw(first + i, side, boxes[side === 'easy' ? i : behind]!);
      }
    }
  }
}
