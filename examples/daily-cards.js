// Draws the daily set with its solutions: node examples/daily-cards.js [YYYY-MM-DD]
import { drawTiling } from 'tablee/polyomino';
import { cellsUnder, dailySet, makePuzzleId, solutionOf } from 'tablee/ubongo';

for (const puzzle of dailySet(process.argv[2] ?? new Date().toISOString().slice(0, 10))) {
  console.log(`${makePuzzleId(puzzle)}, difficulty ${puzzle.difficulty}`);
  console.log(`${drawTiling(puzzle.board, solutionOf(puzzle).map(cellsUnder)).join('\n')}\n`);
}
