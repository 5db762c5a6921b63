// Several pieces in one drawing.
import { charactersOf, NONE, type Row } from './rows.ts';

interface Part {
  readonly rows: readonly Row[];
  /** Where it starts in the whole drawing. */
  readonly column: number;
}

/** Each tab starts a field, so that a row may skip a piece. If the pieces then do not line up, some tabs only pad. */
function fieldsOf(rows: readonly Row[]): string[][] {
  const fields = rows.map(({ text }) => text.split(/\t|\s\|\s/));
  const filled = fields.map((row) => [...row.keys()].filter((i) => row[i]!.trim()));
  const columns = new Set(filled.flat()).size;
  return filled.some(({ length }) => length === columns)
    ? fields
    : rows.map(({ text }) => text.split(/\t+|\s\|\s/));
}

/** Rows whose pieces a tab or a bar sets apart, with spaces instead. Fields of one mark are a spreadsheet's cells, and stay. */
export function withGapsOpened(rows: readonly Row[]): readonly Row[] {
  const fields = fieldsOf(rows);
  const isParted = fields.some((row) => row.filter((field) => field.trim()).length > 1);
  if (!isParted || fields.flat().every((field) => charactersOf(field.trim()).length <= 1)) return rows;
  const widths: number[] = [];
  for (const row of fields) row.forEach((field, i) => (widths[i] = Math.max(widths[i] ?? 0, field.length)));
  return rows.map(({ at }, y) => ({
    text: fields[y]!.map((field, i) => field.padEnd(widths[i]! + 2))
      .join('')
      .trimEnd(),
    at,
  }));
}

/** The cells of a drawing that pass the test, less their empty margins. */
function cutOut(
  grid: readonly string[][],
  rows: readonly Row[],
  [left, right]: [number, number],
  keeps: (mark: string) => boolean,
): Part {
  const kept = grid.map((row) => row.slice(left, right).map((mark) => (keeps(mark) ? mark : '.')));
  const starts = kept.map((row) => row.findIndex((mark) => mark !== '.'));
  const indent = Math.min(...starts.filter((start) => start >= 0));
  const [top, bottom] = [
    starts.findIndex((start) => start >= 0),
    starts.findLastIndex((start) => start >= 0),
  ];
  const cut = kept.map((row, y) => ({
    text: row.slice(indent, 1 + row.findLastIndex((mark) => mark !== '.')).join(''),
    at: rows[y]!.at,
  }));
  return { rows: cut.slice(top, bottom + 1), column: left + indent };
}

/**
 * From left to right, the parts that empty columns set apart, and within those, with `byMark`, each mark's own cells.
 * It stops once there are more than `most`.
 */
export function partsAcross(
  rows: readonly Row[],
  most: number,
  { blank, byMark }: { blank?: string; byMark?: boolean } = {},
): Part[] {
  const grid = rows.map(({ text }) => charactersOf(text));
  const isCell = (mark: string | undefined): boolean =>
    mark !== undefined && !NONE.test(mark) && mark.toLowerCase() !== blank;
  const width = Math.max(...grid.map(({ length }) => length));
  const parts: Part[] = [];
  for (let left = 0, right = 0; right <= width && parts.length <= most; right++) {
    if (grid.some((row) => isCell(row[right]))) continue;
    const cells = grid.flatMap((row) => row.slice(left, right).filter(isCell));
    const marks = [...new Set(cells.map((mark) => mark.toLowerCase()))].slice(0, most + 1);
    for (const own of byMark ? marks : marks.slice(0, 1))
      parts.push(
        cutOut(grid, rows, [left, right], (mark) => (byMark ? mark.toLowerCase() === own : isCell(mark))),
      );
    left = right + 1;
  }
  return parts.sort((a, b) => a.column - b.column);
}
