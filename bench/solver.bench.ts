// Counting tilings beside dancing-links, on one thread. Each side is timed from the drawings to the count.
// Before that comes the whole command from cold, which `--cold` runs alone.
// It takes the solver as built: tsx would add a cost to every closure, which shows on the smallest cases.
import { DancingLinks } from 'dancing-links';
import { cellsAt, placesOn } from '../dist/node/polyomino/grid.js';
import { problemOf, type Puzzle } from '../dist/node/polyomino/puzzle.js';
import { countTilings } from '../dist/node/polyomino/solver.js';
import { subproblemsOf } from '../dist/node/polyomino/symmetry.js';
import { CLASSICS } from '../src/polyomino/testing/classics.ts';
import { makeDeck } from '../src/games/ubongo/deck.ts';
import { PIECES } from '../src/games/ubongo/pieces.ts';
import { publishedTilings } from '../tests/testing/cases.ts';
import { printColdCounts } from './solver-cold.ts';

const QUICK = process.argv.includes('--quick');

type Case = Puzzle & { name: string; tilings?: number };

/** The peer's fastest form: sparse rows in one batch. It has our own poses and places, and no work to spare. */
function exactCovers(board: Parameters<typeof placesOn>[0], kinds: ReturnType<typeof problemOf>['kinds']) {
  const columnOf: number[] = [];
  let columns = kinds.length;
  for (const { x, y } of cellsAt({ grid: board, x: 0, y: 0 })) columnOf[y * board.width + x] = columns++;
  const rows: { data: number; columnIndices: number[] }[] = [];
  kinds.forEach(({ poses }, kind) => {
    for (const grid of poses) {
      const cells = cellsAt({ grid, x: 0, y: 0 });
      for (const place of placesOn(board, grid)) {
        const columnIndices = [kind];
        for (const { x, y } of cells)
          columnIndices.push(columnOf[(place.y + y) * board.width + place.x + x]!);
        rows.push({ data: 0, columnIndices });
      }
    }
  });
  return new DancingLinks<number>().createSolver({ columns }).addSparseConstraints(rows).findAll().length;
}

function peer(puzzle: Puzzle): number {
  const { board, kinds } = problemOf(puzzle);
  return exactCovers(board, kinds);
}

/** The peer, handed our reduction by symmetry, which it has no way to find. */
function helpedPeer(puzzle: Puzzle): number {
  const problem = problemOf(puzzle);
  const { laid, subproblems } = subproblemsOf(problem);
  const kinds = problem.kinds.filter((kind) => kind !== laid);
  return subproblems.reduce((sum, { board, weight }) => sum + weight * exactCovers(board, kinds), 0);
}

const ours = (puzzle: Puzzle): number => countTilings(puzzle).tilings;

function cpuMillis(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Processor milliseconds for one count, in the best of a few batches. No count reuses the work of another. */
function timed(count: typeof ours, puzzle: Case, expected: number): number {
  let best = Infinity;
  for (let batch = 0, runs = 1, spent = 0; batch < (QUICK ? 3 : 6) && spent < 1500;) {
    const start = cpuMillis();
    for (let run = 0; run < runs; run++) {
      if (count(puzzle) !== expected) throw new Error(`${count.name} miscounts ${puzzle.name}.`);
    }
    const elapsed = cpuMillis() - start;
    spent += elapsed;
    if (elapsed < 25) runs *= 2;
    else [best, batch] = [Math.min(best, elapsed / runs), batch + 1];
  }
  return best;
}

const [card] = makeDeck('bench');
const cards = (['easy', 'hard'] as const).map((side) => ({
  name: `ubongo-card-${side}`,
  board: card![side].board,
  pieces: card![side].pieces.map((id) => PIECES[id]!.shape),
}));
const shared: Case[] = publishedTilings();
const cases: Case[] = [...CLASSICS.filter(({ name }) => !shared.some((other) => other.name === name))];
cases.push(...shared, ...cards);

const round = (value: number) => Number(value.toPrecision(3));
const start = cpuMillis();
ours(cards[0]!);
console.log(`The first count of a process takes ${round(cpuMillis() - start)} ms, as it loads the kernel.`);
const [classic] = CLASSICS;
printColdCounts(QUICK ? 7 : 31, timed(ours, classic!, classic!.tilings));
if (process.argv.includes('--cold')) process.exit();

// Both sides are measured once the engine has optimised them.
const small = cases.filter(({ pieces }) => pieces.length < 6);
for (let run = 0; run < 20_000; run++) for (const count of [ours, peer]) count(small[run % small.length]!);

const table: Record<string, object> = {};
for (const puzzle of cases.filter(({ pieces }) => !QUICK || pieces.length <= 12)) {
  const tilings = puzzle.tilings ?? peer(puzzle);
  const [own, theirs] = [timed(ours, puzzle, tilings), timed(peer, puzzle, tilings)];
  const isHelped = !QUICK && subproblemsOf(problemOf(puzzle)).laid;
  table[puzzle.name] = {
    tilings,
    'Tablée ms': round(own),
    'dancing-links ms': round(theirs),
    ratio: round(theirs / own),
    ...(isHelped && { 'ratio, peer given our symmetry': round(timed(helpedPeer, puzzle, tilings) / own) }),
  };
}
console.table(table);
