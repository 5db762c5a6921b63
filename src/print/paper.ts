// Every length in this folder is in millimetres.

export const PAPERS = { a4: { width: 210, height: 297 }, letter: { width: 215.9, height: 279.4 } } as const;
export type Paper = keyof typeof PAPERS;

/** The two boxes of Ubongo. The small one's PDF also has the dice game's score sheets. */
export const BOX_SIZES = ['small', 'big'] as const;
export type BoxSize = (typeof BOX_SIZES)[number];

/** The side of one cell of a piece or a grid. The default makes cards of 87 × 63, which fit common sleeves. */
export const CELL = { least: 8, usual: 11, most: 30 } as const;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What a page may fill. Printers reach the margin's cut marks, and the footer below. */
export function bodyOf(paper: Paper): Box {
  const { width, height } = PAPERS[paper];
  return { x: 9, y: 9, width: width - 18, height: height - 27 };
}

export const inset = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

/** Equal parts of a box, in reading order. */
export function split({ x, y, width, height }: Box, columns: number, rows: number): Box[] {
  return Array.from({ length: columns * rows }, (_, i) => ({
    x: x + ((i % columns) * width) / columns,
    y: y + (Math.floor(i / columns) * height) / rows,
    width: width / columns,
    height: height / rows,
  }));
}
