// Counts the tilings of a puzzle file, and draws one: node examples/count-tilings.js [FILE]
import { readFileSync } from 'node:fs';
import { countTilings, drawTiling, parsePuzzle, tilings } from 'tablee/polyomino';

const file = process.argv[2] ?? new URL('pentominoes.txt', import.meta.url);
const puzzle = { ...parsePuzzle(readFileSync(file)), flip: true };

const deadline = Date.now() + 10_000;
const count = countTilings(puzzle, { onProgress: () => Date.now() < deadline });
console.log(`${count.complete ? 'Exactly' : 'At least'} ${count.tilings} tilings.`);

const [first] = count.tilings > 0 ? tilings(puzzle) : [];
if (first) console.log(drawTiling(puzzle.board, first).join('\n'));
