// The big box: how even rivals' puzzles are, what dealing costs beside the small box, and what the bots' plans are worth.
import { BOARDS, dealBoardPuzzle, FACES, makeBoards } from '../src/games/ubongo-big/boards.ts';
import { SIDES } from '../src/games/ubongo-big/side.ts';
import { winShare } from '../src/games/ubongo-big/testing/row-games.ts';
import { dealPuzzle } from '../src/games/ubongo/deck.ts';
import { typicalSeconds } from '../src/games/ubongo/difficulty.ts';
import { ALL_PIECES } from '../src/games/ubongo/pieces.ts';
import { plainTilings } from '../src/polyomino/testing/plain.ts';
import { mean, quantile, round, spread, timed } from './statistics.ts';

const isQuick = process.argv.includes('--quick');
const SEEDS = isQuick ? 20 : 200;
const GAMES = isQuick ? 400 : 4000;

const times: number[] = [];
const boxes = Array.from({ length: SEEDS }, (_, seed) => timed(() => makeBoards(`${seed}`), times));
console.log(
  `A box of 432 puzzles: ${round(times[0]!, 0)} ms for the first, then a median of ${round(quantile(times, 0.5), 0)} ms.`,
);

const sides: Record<string, object> = {};
for (const side of SIDES) {
  // For each box and face, the 36 puzzles that could meet at a table.
  const rivals = boxes.flatMap((box) =>
    FACES.map((face) => box.map((board) => board[side].puzzles[face - 1]!)),
  );
  const grades = rivals.map((puzzles) => puzzles.map(({ difficulty }) => difficulty));
  const gaps = grades.flatMap((all) =>
    Array.from({ length: BOARDS / 4 }, (_, i) => spread(all.slice(4 * i, 4 * i + 4))),
  );
  const distinct = [...new Map(rivals.flat().map((puzzle) => [JSON.stringify(puzzle), puzzle])).values()];
  const solvable = (flip: boolean) =>
    distinct.filter(
      ({ board, pieces }) =>
        plainTilings({ board, pieces: pieces.map((id) => ALL_PIECES[id]!.shape), flip }).length > 0,
    ).length;
  const [own, small]: [number[], number[]] = [[], []];
  for (let i = 0; i < 10 * SEEDS; i++) {
    timed(() => dealBoardPuzzle(`${i}`, i % BOARDS, side, FACES[i % 6]!), own);
    timed(() => dealPuzzle(`${i}`, 'red', i % 8, side === 'easy' ? 'hard' : 'expert'), small);
  }
  sides[side] = {
    'mean gap among four': round(mean(gaps)),
    'worst gap in a box': round(Math.max(...grades.map(spread))),
    'different puzzles': distinct.length,
    'that the plain solver fails': distinct.length - solvable(true),
    'share that needs a flip': round(1 - solvable(false) / distinct.length),
    'typical seconds': round(quantile(distinct.map(typicalSeconds), 0.5), 0),
    'median ms to deal': round(quantile(own, 0.5)),
    '99th centile ms': round(quantile(own, 0.99)),
    'times a small card of as many pieces': round(quantile(own, 0.5) / quantile(small, 0.5), 1),
  };
}
console.log(`\nOver ${SEEDS} seeds. A gap is the hardest puzzle less the easiest, for one face of the die:`);
for (const side of SIDES) console.log(side, sides[side]);

console.log(
  `\nThe share of ${GAMES} games in rows that one bot wins among rivals of the level below, at equal speed:`,
);
console.table(
  [2, 3].map((level) => ({
    level,
    ...Object.fromEntries(
      [2, 3, 4].map((seats) => [`${seats} seats`, round(winShare(level, level - 1, seats, GAMES), 3)]),
    ),
  })),
);
