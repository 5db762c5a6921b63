import { type Cell, shapeOf } from '../polyomino/shape.ts';
import { pick, seededRandom, shuffled } from '../table/random.ts';
import { cellsUnder, PIECES_PER_SIDE, type Puzzle, type Side, TURNS } from './card.ts';
import { type Colour, COLOURS, PIECES } from './pieces.ts';

export const CARDS_PER_PILE = 8;

export interface Card {
  readonly colour: Colour;
  readonly easy: Puzzle;
  readonly hard: Puzzle;
}

/** One side of the card at `position` (0 is the top) in a pile of the deck that `seed` names. */
export function dealPuzzle(seed: string, colour: Colour, position: number, side: Side): Puzzle {
  const random = seededRandom(`${seed}/${colour}/${position}/${side}`);
  const own = PIECES.filter((piece) => piece.colour === colour).map(({ id }) => id);
  for (;;) {
    const pieces = shuffled(own, random).slice(0, PIECES_PER_SIDE[side]);
    const area: Cell[] = [];
    const placed = pieces.filter((piece) => {
      for (let tries = 0; tries < 50; tries++) {
        const cells = cellsUnder({
          piece,
          turns: pick(TURNS, random),
          x: random.below(5),
          y: random.below(5),
        });
        const gaps = cells.flatMap((a) => area.map((b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y)));
        if (cells.some(({ x, y }) => x > 4 || y > 4) || gaps.includes(0)) continue;
        if (area.length === 0 || gaps.filter((gap) => gap === 1).length > 1) return area.push(...cells);
      }
      return false;
    });
    if (placed.length === pieces.length) return { board: shapeOf(area), pieces, difficulty: pieces.length };
  }
}

/** The 32 cards that `seed` names, pile by pile, top card first. */
export function makeDeck(seed: string): Card[] {
  return COLOURS.flatMap((colour) =>
    Array.from({ length: CARDS_PER_PILE }, (_, position) => ({
      colour,
      easy: dealPuzzle(seed, colour, position, 'easy'),
      hard: dealPuzzle(seed, colour, position, 'hard'),
    })),
  );
}
