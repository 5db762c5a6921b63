import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { cellsOf, turn } from '../../../polyomino/shape.ts';
import { keyOf, plainTilings, posesOf } from '../../../polyomino/testing/plain.ts';
import { cellsUnder } from '../card.ts';
import { PIECES_PER_SIDE } from '../side.ts';
import { makeDeck } from '../deck.ts';
import { difficultyOf } from '../difficulty.ts';
import { PIECES } from '../pieces.ts';
import { CHAPTERS } from './chapters.ts';
import { levelAt, starsFor } from './level.ts';
import { falseStart, shutIn } from './traps.ts';

const LEVELS = Array.from({ length: 360 }, (_, i) => levelAt(i + 1));
const levelsOn = (idea) => LEVELS.filter(({ chapter }) => chapter.idea === idea);
const shapesOf = ({ pieces }) => pieces.map((piece) => PIECES[piece].shape);
const tilingsOf = (puzzle) => plainTilings({ board: puzzle.board, pieces: shapesOf(puzzle), flip: false });
const isInATiling = (puzzle, placement) =>
  tilingsOf(puzzle).some((tiling) => tiling.split('|').includes(keyOf([cellsUnder(placement)])));

/** Whether the pieces cover the area as they lie at first. */
function needsNoTurn({ puzzle, turns }) {
  const relative = (cells) => cells.map(({ x, y }) => `${x - cells[0].x},${y - cells[0].y}`).join(' ');
  const lying = shapesOf(puzzle).map((shape, i) => relative(cellsOf(turn(shape, turns[i]))));
  const cellsIn = (key) => key.split(' ').map((cell) => ({ x: cell.split(',')[0], y: cell.split(',')[1] }));
  return tilingsOf(puzzle).some(
    (tiling) =>
      tiling
        .split('|')
        .map((key) => relative(cellsIn(key)))
        .sort()
        .join() === lying.sort().join(),
  );
}

describe('the path', () => {
  it('never changes a level, since stars are kept by its number', () => {
    const lines = LEVELS.map(({ chapter, puzzle, turns, middle, goal }) => [
      chapter.idea,
      puzzle.board,
      puzzle.pieces,
      turns,
      middle,
      goal,
    ]);
    expect(createHash('sha256').update(JSON.stringify(lines)).digest('hex')).toBe(
      '9ef02cf8b7561b1bbc39def448fc88ae56305e427d54349eb62e548fad5d2751',
    );
  });

  it('has 360 different cards, which the plain solver covers without flipping a piece', () => {
    expect(new Set(LEVELS.map(({ puzzle }) => JSON.stringify(puzzle))).size).toBe(360);
    expect(LEVELS.filter(({ puzzle }) => tilingsOf(puzzle).length === 0)).toEqual([]);
    expect([0, 361, 1.5, NaN].map(levelAt)).toEqual(Array(4).fill(undefined));
  });

  it('has each card’s pieces in its middle, where it has one', () => {
    for (const { puzzle, middle } of LEVELS.filter(({ middle }) => middle.length > 0)) {
      expect(middle).toEqual(expect.arrayContaining([...puzzle.pieces]));
      expect(middle.length).toBeGreaterThan(puzzle.pieces.length);
    }
  });

  it('begins with one piece, in hand, and brings turning in the second chapter', () => {
    expect(LEVELS[0].puzzle.pieces).toHaveLength(1);
    expect(LEVELS[0].middle).toEqual([]);
    expect(levelsOn('placing').map(needsNoTurn)).toEqual(Array(8).fill(true));
    expect(levelsOn('turning').map(needsNoTurn)).toEqual(Array(12).fill(false));
  });

  it('asks for no search and no sand before their chapters', () => {
    expect(LEVELS.find(({ middle }) => middle.length > 0)).toBe(levelsOn('finding')[0]);
    expect(LEVELS.find(({ goal }) => goal.kind === 'sand')).toBe(levelsOn('sand')[0]);
  });

  it('ends each chapter against a bot', () => {
    expect(LEVELS.filter(({ goal }) => goal.kind === 'bot').map(({ number }) => number)).toEqual(
      CHAPTERS.map(({ levels }) => levels.at(-1)),
    );
  });

  it('has a piece and its mirror image on every card about mirrors', () => {
    for (const { puzzle } of levelsOn('mirror')) {
      const kinds = (flip) => new Set(shapesOf(puzzle).map((shape) => posesOf(shape, flip).join())).size;
      expect(kinds(true)).toBeLessThan(kinds(false));
    }
  });

  it('has a tempting mistake on every card about gaps and about taking back', () => {
    for (const { puzzle } of levelsOn('gaps')) expect(isInATiling(puzzle, shutIn(puzzle).wrong)).toBe(false);
    for (const { puzzle } of levelsOn('takingBack'))
      expect(isInATiling(puzzle, falseStart(puzzle).wrong[0])).toBe(false);
  });

  it('ends with 104 levels that are harder than any hard side of three decks', () => {
    const box = ['a', 'b', 'c'].flatMap(makeDeck).map(({ hard }) => hard.difficulty);
    for (const { puzzle } of LEVELS.slice(-104)) {
      expect(difficultyOf(puzzle)).toBeGreaterThan(Math.max(...box));
      expect(puzzle.pieces.length).toBeGreaterThan(PIECES_PER_SIDE.hard);
    }
  });
});

describe('stars', () => {
  const effort = { isHinted: false, tries: 1, spent: 0 };
  it.each([
    [{ kind: 'tries', most: 4 }, { tries: 4, spent: 1e9 }, [true, true, true]],
    [{ kind: 'tries', most: 4 }, { tries: 5 }, [true, true, false]],
    [{ kind: 'sand', time: 30_000 }, { tries: 99, spent: 29_999, isHinted: true }, [true, false, true]],
    [{ kind: 'bot', time: 30_000 }, { spent: 30_000, isHinted: true }, [true, false, false]],
  ])('for %o after %o are %o', (goal, change, stars) => {
    expect(starsFor({ goal }, { ...effort, ...change })).toEqual(stars);
  });
});
