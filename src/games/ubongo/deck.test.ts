import { describe, expect, it } from 'vitest';
import { cellsOf, turn } from '../../polyomino/shape.ts';
import { framed, regions } from '../../polyomino/testing/regions.ts';
import { seededRandom } from '../../table/random.ts';
import { covers, solutionOf } from './card.ts';
import { PIECES_PER_SIDE, SIDES } from './side.ts';
import { dealPuzzle, makeDeck } from './deck.ts';
import { difficultyOf } from './difficulty.ts';
import { invent } from './invent.ts';
import { COLOURS, PIECES } from './pieces.ts';

const anyTurn = (shape) => [0, 1, 2, 3].map((turns) => turn(shape, turns).join('/')).sort()[0];

describe.each(SIDES)('the %s side', (side) => {
  const decks = Array.from({ length: 20 }, (_, seed) =>
    COLOURS.map((colour) => [0, 1, 2, 3, 4, 5, 6, 7].map((at) => dealPuzzle(`${seed}`, colour, at, side))),
  );

  it('is solved by different pieces of its colour', () => {
    for (const piles of decks) {
      piles.forEach((pile, colour) => {
        for (const puzzle of pile) {
          expect(new Set(puzzle.pieces).size).toBe(PIECES_PER_SIDE[side]);
          expect(puzzle.pieces.every((id) => PIECES[id].colour === COLOURS[colour])).toBe(true);
          expect(covers(puzzle, solutionOf(puzzle))).toBe(true);
          expect(puzzle.difficulty).toBe(difficultyOf(puzzle));
        }
      });
    }
  });

  it('has a small area, in one part, with no hole, that fills three fifths of its box', () => {
    for (const { board } of decks.flat(2)) {
      expect(board.length).toBeLessThanOrEqual(5);
      expect(board[0].length).toBeLessThanOrEqual(side === 'master' ? 6 : 5);
      expect([regions(board, '#'), regions(framed(board), '.')]).toEqual([1, 1]);
      expect(cellsOf(board).length / (board.length * board[0].length)).toBeGreaterThanOrEqual(0.6);
    }
  });

  it('never repeats an outline in a deck, even turned', () => {
    for (const piles of decks) expect(new Set(piles.flat().map(({ board }) => anyTurn(board))).size).toBe(32);
  });

  it('is as hard in every pile, position by position', () => {
    for (const piles of decks) {
      for (let position = 0; position < 8; position++) {
        const rivals = piles.map((pile) => pile[position].difficulty);
        expect(Math.max(...rivals) - Math.min(...rivals)).toBeLessThan(3);
      }
    }
  });
});

it('has outlines in every share that a card can get, so dealing always ends', () => {
  for (const colour of COLOURS) {
    for (const pieceCount of [3, 4, 5]) {
      const shares = new Set();
      let draws = 0;
      const allows = (fingerprint) => shares.add(fingerprint % 32).size === 32 || ++draws > 10_000;
      invent({ colour, pieceCount, difficulty: 12 * pieceCount - 12, allows }, seededRandom('shares'));
      expect(shares.size).toBe(32);
    }
  }
});

it('deals the same deck for a seed, and another for another', () => {
  const deck = makeDeck('été');
  expect(deck.map(({ colour }) => colour)).toEqual(COLOURS.flatMap((colour) => Array(8).fill(colour)));
  expect(deck[11].hard).toEqual(dealPuzzle('été', 'green', 3, 'hard'));
  expect(makeDeck('été')).toEqual(deck);
  expect(makeDeck('ete')).not.toEqual(deck);
});

it('refuses a position past the pile', () =>
  expect(() => dealPuzzle('', 'red', 8, 'hard')).toThrow(RangeError));
