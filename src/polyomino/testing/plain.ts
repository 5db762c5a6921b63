import { cellsOf, turn } from '../shape.ts';

const mirror = (shape) => shape.toReversed();

/** The different drawings of a piece. */
export function posesOf(piece, flip) {
  const turns = (flip ? [piece, mirror(piece)] : [piece]).flatMap((side) =>
    [0, 1, 2, 3].map((n) => turn(side, n)),
  );
  return [...new Set(turns.map((shape) => shape.join('/')))].sort();
}

/** A tiling as text that does not say which piece is which. */
export const keyOf = (tiling) =>
  tiling
    .map((cells) => cells.map(({ x, y }) => `${x},${y}`).join(' '))
    .sort()
    .join('|');

/** The solver's plain twin: every tiling, by covering the first free cell in every way. */
export function plainTilings({ board, pieces, flip }) {
  const found = new Set<string>();
  function cover(free, hand, laid) {
    if (free.length === 0 && hand.length === 0) found.add(keyOf(laid));
    if (free.length === 0) return;
    for (const poses of new Set<string>(hand)) {
      for (const pose of poses.split(' ')) {
        const own = cellsOf(pose.split('/'));
        const cells = own.map(({ x, y }) => ({ x: x - own[0].x + free[0].x, y: y - own[0].y + free[0].y }));
        const rest = free.filter((spot) => !cells.some(({ x, y }) => x === spot.x && y === spot.y));
        if (rest.length + cells.length > free.length) continue;
        cover(rest, hand.toSpliced(hand.indexOf(poses), 1), [...laid, cells]);
      }
    }
  }
  cover(
    cellsOf(board),
    pieces.map((piece) => posesOf(piece, flip).join(' ')),
    [],
  );
  return [...found].sort();
}
