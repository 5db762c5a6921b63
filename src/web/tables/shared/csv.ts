// CSV for spreadsheets, in which text stays text.
export const SEPARATORS = [',', ';'] as const;
export type Separator = (typeof SEPARATORS)[number];

/** Null leaves the cell empty. */
export type Cell = string | number | null;

/**
 * Where a formula could start: at the start of the cell, and after either separator, where a spreadsheet that is set
 * to the other one splits the cell.
 */
const FORMULA = /((?:^|[,;])["\s]*)(?=[=+\-@])/g;

/** What a spreadsheet converts even inside quotes, in any of our languages. */
const VALUES = [
  // 007, 1-2, $5
  /^\P{L}*\p{Nd}/u,
  // EUR 5
  /^[A-Z]{1,3}\P{L}*\d$/u,
  // May 2
  /^(jan|f[eé][bv]|m[aä]r|mrt|a[pv]r|m[ae][iy]|ju[inl]|aug|ao[uû]|sep|o[ck]t|nov|d[eé][cz]).*\d/i,
  /^(true|false|vrai|faux|wahr|falsch|waar|onwaar)$/i,
  // #N/A, and an apostrophe that would be taken for the mark of a text.
  /^[#']/,
];

function textCell(text: string): string {
  const marked = VALUES.some((value) => value.test(text)) ? `'${text}` : text;
  return `"${marked.replace(FORMULA, "$1'").replaceAll('"', '""')}"`;
}

/** An apostrophe marks a text that would be read as something else. The byte-order mark tells Excel that it is UTF-8. */
export function csvOf(rows: readonly (readonly Cell[])[], separator: Separator): string {
  // A spreadsheet that expects semicolons does so because its decimals follow a comma.
  const decimalMark = separator === ';' ? ',' : '.';
  const write = (cell: Cell): string =>
    typeof cell === 'string' ? textCell(cell) : `${cell ?? ''}`.replace('.', decimalMark);
  return `\ufeff${rows.map((row) => `${row.map(write).join(separator)}\r\n`).join('')}`;
}
