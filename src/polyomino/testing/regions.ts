/** How many separate parts the cells of this mark make. */
export function regions(rows, mark) {
  const grid = rows.map((row) => [...row]);
  const flood = (x, y) => {
    if (grid[y]?.[x] !== mark) return false;
    grid[y][x] = '';
    for (const step of [-1, 1]) {
      flood(x + step, y);
      flood(x, y + step);
    }
    return true;
  };
  return grid.flatMap((row, y) => row.filter((_, x) => flood(x, y))).length;
}

/** With a margin of empty cells, so that all but a hole is one part. */
export const framed = (board) => ['', ...board, ''].map((row) => `.${row.padEnd(board[0].length, '.')}.`);
