// How even the four piles are, and what dealing costs.
import { SIDES } from '../src/games/ubongo/side.ts';
import { CARDS_PER_PILE, dealPuzzle, makeDeck } from '../src/games/ubongo/deck.ts';
import { typicalSeconds } from '../src/games/ubongo/difficulty.ts';
import { COLOURS } from '../src/games/ubongo/pieces.ts';
import { makePuzzleId } from '../src/games/ubongo/puzzle-id.ts';
import { mean, quantile, round, spread, timed } from './statistics.ts';

const SEEDS = process.argv.includes('--quick') ? 100 : 1000;

const decks: number[] = [];
for (let seed = 0; seed <= 100; seed++) timed(() => makeDeck(`deck ${seed}`), decks);
console.log(
  `A deck of 64 sides: ${round(decks[0]!, 0)} ms for the first, then a median of ${round(quantile(decks, 0.5), 1)} ms.`,
);

const evenness: Record<string, object> = {};
const cost: Record<string, object> = {};
for (const side of SIDES) {
  const times: number[] = [];
  const seconds: number[] = [];
  const distinct = new Set<string>();
  const difficulties = Array.from({ length: SEEDS }, (_, seed) =>
    COLOURS.map((colour) =>
      Array.from({ length: CARDS_PER_PILE }, (_, position) => {
        const puzzle = timed(() => dealPuzzle(`${seed}`, colour, position, side), times);
        seconds.push(typicalSeconds(puzzle));
        distinct.add(makePuzzleId(puzzle));
        return puzzle.difficulty;
      }),
    ),
  );
  const pileGaps = difficulties.map((piles) => spread(piles.map(mean)));
  const cardGaps = difficulties.flatMap((piles) =>
    piles[0]!.map((_, i) => spread(piles.map((pile) => pile[i]!))),
  );
  evenness[side] = {
    ...Object.fromEntries(
      COLOURS.map((colour, i) => [colour, round(mean(difficulties.flatMap((piles) => piles[i]!)))]),
    ),
    'pile gap': round(mean(pileGaps)),
    'worst pile gap': round(Math.max(...pileGaps)),
    'card gap': round(mean(cardGaps)),
    'worst card gap': round(Math.max(...cardGaps)),
  };
  cost[side] = {
    'median ms': round(quantile(times, 0.5)),
    '99th centile ms': round(quantile(times, 0.99)),
    'different puzzles': distinct.size,
    'typical seconds': round(quantile(seconds, 0.5), 0),
  };
}
console.log(
  `\nMean difficulty over ${SEEDS} seeds. A gap is the hardest colour less the easiest, in one deck:`,
);
console.log('between the means of the piles, and between the four cards at one position.');
console.table(evenness);
console.log('Dealing one side:');
console.table(cost);
