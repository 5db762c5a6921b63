import { pick, seededRandom, shuffled } from '../../table/random.ts';
import type { Puzzle } from './card.ts';
import type { Side } from './side.ts';
import { CARDS_PER_PILE, dealPuzzle, pickPair } from './deck.ts';
import { invent, pairsOf } from './invent.ts';
import { COLOURS } from './pieces.ts';

const DAILY_SIDES: readonly Side[] = ['easy', 'hard', 'hard', 'expert', 'master'];

/** The five puzzles of a day, written `2027-01-31`, easiest first. They are the same for everyone. */
export function dailySet(date: string): Puzzle[] {
  if (!/^\d{4}-\d\d-\d\d$/.test(date)) throw new RangeError('A date is written YYYY-MM-DD.');
  const seed = `daily/${date}`;
  const colours = shuffled(COLOURS, seededRandom(seed));
  return DAILY_SIDES.map((side, i) =>
    dealPuzzle(seed, colours[i % COLOURS.length]!, i % CARDS_PER_PILE, side),
  ).sort((a, b) => a.difficulty - b.difficulty);
}

/** The least and the most that `puzzleNear` aims at. */
export const DIFFICULTY_RANGE = [3, 65] as const;

/** A puzzle about as hard as wished, of as many pieces as that takes. The same seed gives the same puzzle. */
export function puzzleNear(seed: string, wished: number): Puzzle {
  const difficulty = Math.min(DIFFICULTY_RANGE[1], Math.max(DIFFICULTY_RANGE[0], wished || 0));
  const random = seededRandom(`near/${seed}/${difficulty}`);
  const colour = pick(COLOURS, random);
  if (difficulty < 15) return pickPair(pairsOf(colour), difficulty, random).puzzle;
  return invent({ colour, difficulty, pieceCount: difficulty < 30 ? 3 : difficulty < 45 ? 4 : 5 }, random);
}
