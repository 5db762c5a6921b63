import type { Chance } from '../../table/game.ts';
import { pick, type Random, seededRandom, shuffled } from '../../table/random.ts';
import type { Puzzle } from './card.ts';
import { PIECES_PER_SIDE, type Side } from './side.ts';
import { invent, type Pair, pairsOf, TOLERANCE } from './invent.ts';
import { type Colour, COLOURS } from './pieces.ts';

export const CARDS_PER_PILE = 8;
const CARDS = COLOURS.length * CARDS_PER_PILE;

export interface Card {
  readonly colour: Colour;
  readonly easy: Puzzle;
  readonly hard: Puzzle;
}

/** The difficulties in every pile. Two pieces allow few values: about 9 with one false start, 13.5 with two. */
const LEVELS: Readonly<Record<Side, readonly number[]>> = {
  easy: [8.5, 8.5, 9, 9.5, 13, 13.5, 13.5, 14],
  hard: [21, 22, 23, 23, 24, 24, 25, 26],
  expert: [35, 36, 37, 38, 39, 40, 41, 42],
  master: [48, 49, 50, 51, 52, 53, 54, 55],
};

export const middleDifficulty = (side: Side): number => LEVELS[side].reduce((a, b) => a + b) / CARDS_PER_PILE;

/** One of the pairs that are about as hard as wished, or failing that of the nearest. */
export function pickPair(pairs: readonly Pair[], difficulty: number, random: Random): Pair {
  const miss = ({ puzzle }: Pair): number => Math.abs(puzzle.difficulty - difficulty);
  const allowed = Math.max(
    TOLERANCE,
    pairs.reduce((least, pair) => Math.min(least, miss(pair)), Infinity),
  );
  return pick(
    pairs.filter((pair) => miss(pair) <= allowed),
    random,
  );
}

/** Easy outlines are few, so the cards before this one are dealt too, to keep clear of theirs. */
function dealEasy(card: number, levels: readonly number[], random: Random): Puzzle {
  const taken = new Set<number>();
  for (let dealt = 0; ; dealt++) {
    const level = levels[Math.floor(dealt / COLOURS.length)]!;
    const pairs = pairsOf(COLOURS[dealt % COLOURS.length]!).filter((pair) => !taken.has(pair.fingerprint));
    const { puzzle, fingerprint } = pickPair(pairs, level, random);
    if (dealt === card) return puzzle;
    taken.add(fingerprint);
  }
}

/** Names a table's deck. */
export function deckSeed(chance: Chance): string {
  const random = chance('deck');
  return Array.from({ length: 4 }, () => random.below(2 ** 32).toString(36)).join('-');
}

/** One side of the card at `position` (0 is the top) in a pile of the deck that `seed` names. */
export function dealPuzzle(seed: string, colour: Colour, position: number, side: Side): Puzzle {
  if (!Number.isInteger(position) || position < 0 || position >= CARDS_PER_PILE) {
    throw new RangeError(`A position in a pile is from 0 to ${CARDS_PER_PILE - 1}.`);
  }
  const card = position * COLOURS.length + COLOURS.indexOf(colour);
  const random = seededRandom(`${seed}/${side}`);
  // The order is secret, so that no pile is known to have an easier card on top.
  const levels = shuffled(LEVELS[side], random);
  if (side === 'easy') return dealEasy(card, levels, random);
  // Each card has its own share of all outlines, so none repeats, and no card needs to know the others.
  const share = (card + random.below(CARDS)) % CARDS;
  const allows = (fingerprint: number): boolean => fingerprint % CARDS === share;
  return invent(
    { colour, pieceCount: PIECES_PER_SIDE[side], difficulty: levels[position]!, allows },
    seededRandom(`${seed}/${side}/${card}`),
  );
}

/** The 32 cards that `seed` names, pile by pile, top card first. */
export function makeDeck(seed: string): Card[] {
  return Array.from({ length: CARDS }, (_, card) => {
    const colour = COLOURS[Math.floor(card / CARDS_PER_PILE)]!;
    const deal = (side: Side): Puzzle => dealPuzzle(seed, colour, card % CARDS_PER_PILE, side);
    return { colour, easy: deal('easy'), hard: deal('hard') };
  });
}
