import { availableParallelism } from 'node:os';
import { inLanguage } from '../../i18n/languages.ts';
import { MAX_PUZZLE_FILE_BYTES, readPuzzle } from '../../notation/puzzle-file.ts';
import { drawTiling, type Puzzle, type Tiling } from '../../polyomino/puzzle.ts';
import type { Progress } from '../../polyomino/search.ts';
import { countingUnique } from '../../polyomino/self-images.ts';
import { finding } from '../../polyomino/solver.ts';
import { readInput } from '../input.ts';
import { formats, language, texts } from '../language.ts';
import { paint, printJson, showProgress } from '../terminal.ts';
import { solvingBar } from '../figures.ts';
import type { SolveFlags } from './flags.ts';
import { paintSolution } from './display.ts';
import { explainNoSolution } from './no-solution.ts';
import { type Counted, countOnThreads } from './count.ts';
import { now, onThisThread } from './search.ts';

const t = texts.solve;

interface Solved extends Counted {
  readonly tiling?: Tiling;
  readonly unique?: number;
}

const wordCount = (count: number, message = t.tilings): string =>
  message({ count, figure: paint('1', formats.number(count)) });

function wordUnfinished({ stopped, tilings }: Counted): string {
  return `${t.stopped[stopped ?? 'overflow']} ${tilings > 0 ? wordCount(tilings, t.atLeast) : t.undecided}`;
}

async function solve(puzzle: Puzzle, flags: SolveFlags): Promise<Solved> {
  const { json, count, timeout = Infinity, threads = Math.min(8, availableParallelism()) } = flags;
  const onProgress = ({ fraction, tilings }: Progress): void => {
    if (!json) showProgress(`${solvingBar(fraction)}${count ? `  ${wordCount(tilings)}` : ''}`);
  };
  const settings = { endsAt: now() + 1000 * timeout, onProgress };
  if (!count) {
    const { result, stopped } = await onThisThread(finding(puzzle), settings);
    const tiling = result?.tiling ?? undefined;
    return { tiling, tilings: tiling ? 1 : 0, complete: !stopped, stopped };
  }
  const all = await countOnThreads(puzzle, threads, settings);
  if (!flags.unique || !all.complete) return all;
  const { result: unique, stopped } = await onThisThread(countingUnique(puzzle, all.tilings), settings);
  return { ...all, unique, complete: !stopped, stopped };
}

export async function run(file: string, flags: SolveFlags): Promise<void> {
  const count = flags.count || flags.unique;
  const reading = readPuzzle(await readInput(file, MAX_PUZZLE_FILE_BYTES), flags);
  const { puzzle } = reading;
  const notes = reading.notes.map((note) => inLanguage(note, language));
  // A person is told before the search, which may be long.
  if (!flags.json) for (const note of notes) console.log(note);
  const result = await solve(puzzle, { ...flags, count });
  const { tilings, unique, tiling, complete, stopped } = result;

  function answer(fields: object, lines: readonly string[]): void {
    if (flags.json) return printJson({ ...fields, notes: notes.length > 0 ? notes : undefined });
    showProgress('');
    console.log(lines.join('\n'));
  }

  if (!complete) {
    process.exitCode = stopped === 'interrupt' ? 130 : 3;
    // A script must not take a partial count for the whole, so it has a field of its own.
    answer({ solvable: tilings > 0 || null, stopped: stopped ?? 'overflow', atLeast: tilings }, [
      wordUnfinished(result),
    ]);
  } else if (tilings === 0) {
    const { fields, lines } = explainNoSolution(reading);
    answer({ solvable: false, ...(count ? { tilings, unique } : { solution: null }), ...fields }, lines);
  } else if (tiling) {
    const solution = drawTiling(puzzle.board, tiling);
    answer({ solvable: true, solution }, paintSolution(solution));
  } else {
    const apart =
      unique === undefined ? [] : [wordCount(unique, puzzle.flip ? t.uniqueMirrored : t.uniqueTurned)];
    answer({ solvable: true, tilings, unique }, [wordCount(tilings), ...apart]);
  }
}
