import type { Layout } from '../../../../games/ubongo/card.ts';
import type { Size } from '../../../browser/measure.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Rect = Point & Size;

/** A `Rect` passes for a `Size`, so its own corner is left behind. */
export const atOrigin = ({ width, height }: Size): Rect => ({ x: 0, y: 0, width, height });

export const inset = ({ x, y, width, height }: Rect, by: number): Rect => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

export const middleOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

export const styleOf = ({ x, y, width, height }: Rect): Record<string, string> => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

function centred(size: Size, within: Rect): Rect {
  const { x, y } = middleOf(within);
  return { ...size, x: x - size.width / 2, y: y - size.height / 2 };
}

/** Cuts a rectangle in two, giving the first part its share of the width or of the height. */
function cut(rect: Rect, isAcross: boolean, share: number, gap = 0): [Rect, Rect] {
  const [start, length] = isAcross ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const first = share * (rect[length] - gap);
  return [
    { ...rect, [length]: first },
    { ...rect, [start]: rect[start] + first + gap, [length]: rect[length] - first - gap },
  ];
}

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
export const widthOf = (row: readonly Size[]): number => sum(row.map(({ width }) => width));
export const heightOf = (row: readonly Size[]): number => Math.max(...row.map(({ height }) => height));

/**
 * Boxes of these sizes, in cells, laid in the even rows that allow the largest cell, up to `most`. Each box is
 * `extra` pixels larger than its cells.
 */
export function shelve(
  sizes: readonly Size[],
  within: Rect,
  most: number,
  extra: Size = { width: 0, height: 0 },
): { cell: number; boxes: Rect[] } {
  const ways = sizes.map((_, more) => {
    const length = Math.ceil(sizes.length / (more + 1));
    const rows = Array.from({ length: Math.ceil(sizes.length / length) }, (_, i) =>
      sizes.slice(i * length, (i + 1) * length),
    );
    const cell = Math.min(
      most,
      ...rows.map((row) => (within.width - row.length * extra.width) / widthOf(row)),
      (within.height - rows.length * extra.height) / sum(rows.map(heightOf)),
    );
    return { rows, cell };
  });
  const best = ways.reduce((a, b) => (b.cell > a.cell ? b : a));
  const { cell } = best;
  const rows = best.rows.map((row) =>
    row.map(({ width, height }) => ({
      width: cell * width + extra.width,
      height: cell * height + extra.height,
    })),
  );
  const rowGap = (within.height - sum(rows.map(heightOf))) / (rows.length + 1);
  const boxes = rows.flatMap((row, i) => {
    const top = within.y + rowGap * (i + 1) + sum(rows.slice(0, i).map(heightOf));
    const gap = (within.width - widthOf(row)) / (row.length + 1);
    return row.map(({ width, height }, j) => ({
      x: within.x + gap * (j + 1) + widthOf(row.slice(0, j)),
      y: top + (heightOf(row) - height) / 2,
      width,
      height,
    }));
  });
  return { cell, boxes };
}

interface CardGeometry {
  readonly cell: number;
  /** The smallest rectangle round the white area. */
  readonly area: Rect;
  /** Where the card shows its pieces. */
  readonly panel: Rect;
}

/** A `bare` card shows only its area. */
export function cardGeometry({ board }: Layout, size: Size, isBare = false): CardGeometry {
  const short = Math.min(size.width, size.height);
  const margin = 0.045 * short;
  const [columns, rows] = [board[0]!.length, board.length];
  // A long card has no use for a longer area, so its pieces get the room.
  const panelShare = Math.max(size.width, size.height) > 1.7 * short ? 0.52 : 0.25;
  const ways = [true, false].map((isAcross) => {
    const inside = inset(atOrigin(size), margin);
    const [panel, rest] = cut(inside, isAcross, isBare ? 0 : panelShare, isBare ? 0 : margin);
    const cell = Math.min(rest.width / (columns + 0.2), rest.height / (rows + 0.2), short / 4.4);
    return { cell, panel, area: centred({ width: columns * cell, height: rows * cell }, rest) };
  });
  const [usual, other] = size.width > size.height ? ways : ways.toReversed();
  return other!.cell > 1.08 * usual!.cell ? other! : usual!;
}

/** The card, and beside or below it the room for pieces. */
export function matGeometry(size: Size, cardShare: number): { card: Rect; side: Rect } {
  const isAcross = size.width > 1.05 * size.height;
  const depth = isAcross
    ? Math.min(size.height, 0.72 * size.width)
    : Math.min(size.width, 0.85 * size.height);
  const length = Math.min(isAcross ? size.width : size.height, 2.6 * depth);
  const used = isAcross ? { width: length, height: depth } : { width: depth, height: length };
  const [card, side] = cut(centred(used, atOrigin(size)), isAcross, cardShare, Math.max(6, depth / 40));
  return { card, side };
}
