// The lists of pieces that cover an area, and which of them suit a face of the die.
import type { Puzzle } from '../ubongo/card.ts';
import { difficultyOf } from '../ubongo/difficulty.ts';
import { TOLERANCE } from '../ubongo/invent.ts';
import { drawOutline, placesOf, type Outline } from '../ubongo/outline.ts';
import { BIG_PIECES, type PieceId } from '../ubongo/pieces.ts';
import { PIECES_PER_SIDE, type Side } from './side.ts';

/** Every area fits 5 × 5 cells, so that a phone shows it as large as a small card. */
export const AREA_SIZE = 5;

/** A difficulty for each face of the die. They lie more than two tolerances apart, so no list suits two. */
export const LEVELS: Readonly<Record<Side, readonly number[]>> = {
  easy: [19.6, 21.2, 22.8, 24.4, 26, 27.6],
  hard: [32, 33.6, 35.2, 36.8, 38.4, 40],
};

/** Every list of different pieces, as many as the side has, that covers the area. */
export function listsCovering(area: Outline, side: Side): PieceId[][] {
  // By its first cell, each place inside the area, with a bit for its piece.
  const fits: { place: Outline; bit: number }[][] = [];
  BIG_PIECES.forEach(({ id }, i) => {
    for (const place of placesOf(id, AREA_SIZE))
      if ((place & ~area) === 0) (fits[Math.clz32(place & -place)] ??= []).push({ place, bit: 1 << i });
  });
  const lists = new Set<number>();
  function cover(free: Outline, used: number, left: number): void {
    if (free === 0 && left === 0) lists.add(used);
    if (free === 0 || left === 0) return;
    for (const { place, bit } of fits[Math.clz32(free & -free)] ?? [])
      if ((place & ~free) === 0 && (used & bit) === 0) cover(free ^ place, used | bit, left - 1);
  }
  cover(area, 0, PIECES_PER_SIDE[side]);
  return [...lists].map((used) => BIG_PIECES.filter((_, i) => used & (1 << i)).map(({ id }) => id));
}

/** The first of these lists that is as hard as wished. Lists are graded only until it is found. */
export function puzzleAt(area: Outline, lists: readonly PieceId[][], level: number): Puzzle | undefined {
  const board = drawOutline(area);
  for (const pieces of lists) {
    const difficulty = difficultyOf({ board, pieces })!;
    if (Math.abs(difficulty - level) <= TOLERANCE) return { board, pieces, difficulty };
  }
  return undefined;
}
