import { seededRandom, pick } from '../../table/random.ts';
import { cellsOf, shapeOf, turn } from '../shape.ts';

/** Cuts a board into pieces at random, and turns each. A part of the board that gets no seed stays whole. */
export function jigsaw(board, count, seed) {
  const random = seededRandom(String(seed));
  let free = cellsOf(board);
  const take = (cell) => ((free = free.filter((other) => other !== cell)), cell);
  const pieces = Array.from({ length: Math.min(count, free.length) }, () => [take(pick(free, random))]);
  for (let before = Infinity; free.length < before;) {
    before = free.length;
    for (const piece of pieces) {
      const beside = free.filter((a) => piece.some((b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1));
      if (beside.length > 0) piece.push(take(pick(beside, random)));
    }
  }
  return [...pieces, free]
    .filter((cells) => cells.length > 0)
    .map((cells) => turn(shapeOf(cells), random.below(4)));
}
