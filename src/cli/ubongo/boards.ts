import { type BoardSide, makeBoards } from '../../games/ubongo-big/boards.ts';
import { type Side, SIDES } from '../../games/ubongo-big/side.ts';
import type { Puzzle } from '../../games/ubongo/card.ts';
import { ALL_PIECES } from '../../games/ubongo/pieces.ts';
import { excerpt } from '../../notation/input-error.ts';
import { formats, texts } from '../language.ts';
import { newSeed } from '../seed.ts';
import { paint, printJson } from '../terminal.ts';
import type { DealFlags } from './flags.ts';
import { drawRow, shapesOf, STYLES } from './shapes.ts';

/** The four widest pieces take 36 columns, so two lists fit a terminal of 80. */
const LIST_WIDTH = 40;

/** A line of a list, and how many columns it takes. */
type Line = [text: string, width: number];

function drawList(puzzle: Puzzle, face: number): Line[] {
  const title = texts.boards.face({ face, difficulty: formats.number(puzzle.difficulty, 1) });
  const pieces = puzzle.pieces.map((id) => ALL_PIECES[id]!);
  const rows = Array.from({ length: Math.max(...pieces.map(({ shape }) => shape.length)) }, (_, y): Line => {
    const parts = pieces.map(({ shape }) => drawRow(shape, y));
    const painted = parts.map((part, i) => paint(STYLES[pieces[i]!.colour], part));
    return [painted.join('  '), parts.join('  ').length];
  });
  return [[title, title.length], ...rows];
}

const sideBySide = (left: readonly Line[], right: readonly Line[]): string[] =>
  Array.from({ length: Math.max(left.length, right.length) }, (_, y) => {
    const [text, width] = left[y] ?? ['', 0];
    return `${text}${' '.repeat(LIST_WIDTH - width)}${right[y]?.[0] ?? ''}`;
  });

function drawSide({ board, puzzles }: BoardSide, side: Side, index: number): string {
  const lists = puzzles.map((puzzle, i) => drawList(puzzle, i + 1));
  return [
    paint('1', texts.boards[side]({ n: index + 1 })),
    ...board.map((_, y) => drawRow(board, y)),
    ...[0, 2, 4].flatMap((i) => ['', ...sideBySide(lists[i]!, lists[i + 1]!)]),
  ]
    .map((line) => line.trimEnd())
    .join('\n');
}

export function run({ json, seed = newSeed() }: DealFlags): void {
  const boards = makeBoards(seed);
  if (json) {
    const side = ({ board, puzzles }: BoardSide): object => ({
      board,
      lists: puzzles.map(shapesOf),
      difficulties: puzzles.map(({ difficulty }) => difficulty),
    });
    return printJson({
      seed,
      boards: boards.map(({ easy, hard }) => ({ easy: side(easy), hard: side(hard) })),
    });
  }
  const sides = boards.flatMap((board, index) => SIDES.map((side) => drawSide(board[side], side, index)));
  console.log([texts.boards.heading({ seed: excerpt(seed, 60) }), ...sides].join('\n\n'));
}
