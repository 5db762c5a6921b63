// How a list of any length is laid out on a screen that cannot scroll.
import type { Size } from '../../browser/measure.ts';

interface Paging {
  readonly columns: number;
  readonly rows: number;
  /** How much larger than their least size the cells are drawn. */
  readonly scale: number;
  readonly pages: number;
}

/**
 * A short list is enlarged to fill the room, up to `mostScale`. A long one is never shrunk: it is shared evenly between
 * as few pages as hold it. `room` and `cell` are in the same unit.
 */
export function pagingOf(count: number, room: Size, cell: Size, mostScale: number): Paging {
  const mostColumns = Math.max(1, Math.floor(room.width / cell.width));
  const mostRows = Math.max(1, Math.floor(room.height / cell.height));
  const pages = Math.max(1, Math.ceil(count / (mostColumns * mostRows)));
  const share = Math.max(1, Math.ceil(count / pages));
  const grids = Array.from({ length: Math.min(mostColumns, share) }, (_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(share / columns);
    const scale = Math.min(mostScale, room.width / columns / cell.width, room.height / rows / cell.height);
    return { columns, rows, scale };
  });
  const gaps = ({ columns, rows }: Pick<Paging, 'columns' | 'rows'>): number => columns * rows - share;
  const [best] = grids.sort((a, b) => b.scale - a.scale || gaps(a) - gaps(b) || b.columns - a.columns);
  return { ...best!, pages };
}
