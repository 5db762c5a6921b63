import { availableParallelism } from 'node:os';
import { MAX_PUZZLE_FILE_BYTES, parsePuzzle } from '../../notation/puzzle-file.ts';
import type { Obstacle } from '../../polyomino/obstacle.ts';
import { drawTiling } from '../../polyomino/puzzle.ts';
import type { Cell } from '../../polyomino/shape.ts';
import { type Progress, whyImpossible } from '../../polyomino/solver.ts';
import { readInput } from '../input.ts';
import { language, say } from '../language.ts';
import { paint, printJson, showProgress } from '../terminal.ts';
import { solvingBar } from '../figures.ts';
import type { SolveFlags } from './commands.ts';
import { paintSolution } from './display.ts';
import { type Ending, search } from './search.ts';

const place = ({ x, y }: Cell): string =>
  say({ en: `row ${y + 1}, column ${x + 1}`, fr: `ligne ${y + 1}, colonne ${x + 1}` });

function wordObstacle(obstacle: Obstacle): string {
  switch (obstacle.kind) {
    case 'area':
      return say({
        en: `The board has an area of ${obstacle.board}, and the pieces of ${obstacle.pieces}.`,
        fr: `L’aire de la grille est de ${obstacle.board}, et celle des pièces de ${obstacle.pieces}.`,
      });
    case 'piece':
      return say({
        en: `Piece ${obstacle.piece + 1} fits nowhere.`,
        fr: `La pièce ${obstacle.piece + 1} ne tient nulle part.`,
      });
    case 'cell':
      return say({
        en: `No piece can cover the cell at ${place(obstacle.cell)}.`,
        fr: `Aucune pièce ne peut couvrir la case ${place(obstacle.cell)}.`,
      });
    case 'part':
      return say({
        en: `The part of the board at ${place(obstacle.cell)} has an area of ${obstacle.area}, and no choice of pieces does.`,
        fr: `La partie de la grille située ${place(obstacle.cell)} a une aire de ${obstacle.area}, qu’aucun choix de pièces ne donne.`,
      });
    case 'colouring':
      return say({
        en: `Coloured as a chessboard, the board’s dark and light cells differ by ${obstacle.excess}, and those under the pieces never do.`,
        fr: `Sur la grille coloriée en damier, l’écart entre cases noires et blanches est de ${obstacle.excess}, ce que les pièces ne donnent jamais.`,
      });
  }
}

function wordCount(tilings: number): string {
  const noun = say({ en: tilings === 1 ? 'tiling' : 'tilings', fr: tilings < 2 ? 'solution' : 'solutions' });
  return `${paint('1', tilings.toLocaleString(language))} ${noun}`;
}

function wordUnfinished({ stopped, tilings }: Ending): string {
  const cause = {
    timeout: say({ en: 'Time is up.', fr: 'Le délai est écoulé.' }),
    interrupt: say({ en: 'Cancelled.', fr: 'Recherche annulée.' }),
    overflow: say({ en: 'Too many to count exactly.', fr: 'Trop de solutions pour un compte exact.' }),
  }[stopped ?? 'overflow'];
  if (tilings > 0) return `${cause} ${say({ en: 'At least', fr: 'Au moins' })} ${wordCount(tilings)}.`;
  return `${cause} ${say({ en: 'There may still be a solution.', fr: 'Une solution reste possible.' })}`;
}

export async function run(file: string, flags: SolveFlags): Promise<void> {
  const { json, count = false, timeout = Infinity, threads = Math.min(8, availableParallelism()) } = flags;
  const read = parsePuzzle(await readInput(file, MAX_PUZZLE_FILE_BYTES));
  const puzzle = { ...read, flip: read.flip || flags.flip };
  const onProgress = ({ fraction, tilings }: Progress): void => {
    if (!json) showProgress(`${solvingBar(fraction)}${count ? `  ${wordCount(tilings)}` : ''}`);
  };
  const ending = await search(puzzle, { count, threads, millis: 1000 * timeout, onProgress });
  if (!json) showProgress('');
  const { tilings, tiling, complete, stopped } = ending;

  if (!complete) {
    process.exitCode = stopped === 'interrupt' ? 130 : 3;
    // A script must not take a partial count for the whole, so it has a field of its own.
    const partial = { solvable: tilings > 0 || null, stopped: stopped ?? 'overflow', atLeast: tilings };
    return json ? printJson(partial) : console.log(wordUnfinished(ending));
  }
  if (tilings === 0) {
    const reason = whyImpossible(puzzle);
    if (json)
      return printJson({
        solvable: false,
        ...(count ? { tilings } : { solution: null }),
        reason: reason ?? undefined,
      });
    const verdict = say({ en: 'No solution.', fr: 'Aucune solution.' });
    return console.log(reason ? `${verdict} ${wordObstacle(reason)}` : verdict);
  }
  if (!tiling) return json ? printJson({ solvable: true, tilings }) : console.log(wordCount(tilings));
  const solution = drawTiling(puzzle.board, tiling);
  return json ? printJson({ solvable: true, solution }) : console.log(paintSolution(solution).join('\n'));
}
