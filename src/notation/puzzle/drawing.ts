// The ways to read a drawn puzzle.
import { wording } from '../../i18n/wording.ts';
import { MAX_SIZE, partsOf, trimmed } from '../../polyomino/grid.ts';
import { MAX_PIECES } from '../../polyomino/puzzle.ts';
import type { Attempts, Drawn, Note, Reading } from './reading.ts';
import { blocksOf, type Block } from './remarks.ts';
import {
  blankOfBinary,
  isLabelLine,
  linesOf,
  marksOf,
  nameOf,
  readShape,
  tidied,
  TOO_MANY,
  type Fail,
  type Row,
} from './rows.ts';
import { partsAcross, withGapsOpened } from './side-by-side.ts';

function readPiece(rows: readonly Row[], n: number, fail: Fail, blank?: string): Drawn {
  const { at } = rows[0]!;
  if (n > MAX_PIECES) fail(TOO_MANY, at);
  const shape = readShape(rows, nameOf(n), fail, blank);
  if (partsOf(trimmed(shape).grid).length === 1) return { shape, at };
  return fail(
    wording((t, language) => t.puzzleFile.severalParts({ shape: nameOf(n)[language] })),
    at,
  );
}

const failFor = (missing: 'noBoard' | 'noPiece', fail: Fail): never =>
  fail(
    wording((t) => t.puzzleFile[missing]),
    -1,
  );

/** The board, then each piece, with empty lines or labels between them. */
function plainReading(lines: readonly Row[], fail: Fail): Reading {
  const split: Row[][] = [[]];
  for (const line of lines) {
    if (line.text !== '' && !isLabelLine(line.text)) split.at(-1)!.push(line);
    else if (split.at(-1)!.length > 0) split.push([]);
  }
  const blocks = tidied(
    split.filter(({ length }) => length > 0),
    fail,
  );
  const [first = failFor('noBoard', fail), ...others] = blocks;
  const blank = blankOfBinary(blocks);
  const board = { shape: readShape(first, nameOf(0), fail, blank), at: first[0]!.at };
  if (others.length === 0) failFor('noPiece', fail);
  return { board, pieces: others.map((rows, i) => readPiece(rows, i + 1, fail, blank)), notes: [] };
}

interface Guess {
  readonly board: Block;
  readonly pieces: readonly Block[];
  /** Of two marks, the one that stands for no cell. */
  readonly boardBlank?: string;
  readonly pieceBlank?: string;
  /** A first row of lone letters names the pieces that those letters draw. */
  readonly dropsNames?: boolean;
  /** Any number in the words by a piece counts its copies. */
  readonly countsLoosely?: boolean;
  readonly notes: readonly Note[];
}

function hasNameRow({ rows }: Block, board: Block): boolean {
  const names = marksOf(rows.slice(0, 1));
  const boardMarks = marksOf(board.rows);
  return (
    rows.length > 1 &&
    /^\s*(?:[\p{L}\p{N}](?:\s+|$))+$/u.test(rows[0]!.text) &&
    !names.some((name) => boardMarks.includes(name))
  );
}

function readBoard({ board: { rows }, boardBlank }: Guess, notes: Note[], fail: Fail): Drawn {
  const { at } = rows[0]!;
  if (marksOf(rows).length === 0) {
    notes.push({ kind: 'dots', at });
    return {
      shape: readShape(
        rows.map((row) => ({ ...row, text: row.text.replace(/\S/gu, '#') })),
        nameOf(0),
        fail,
      ),
      at,
    };
  }
  const crossed =
    boardBlank === undefined ? undefined : rows.find(({ text }) => text.toLowerCase().includes(boardBlank));
  if (crossed && boardBlank !== '0')
    notes.push({ kind: 'blank', at: crossed.at, mark: markIn(crossed, boardBlank!) });
  return { shape: readShape(rows, nameOf(0), fail, boardBlank), at };
}

/** As it is written there, in its own case. */
const markIn = ({ text }: Row, mark: string): string => [...text].find((one) => one.toLowerCase() === mark)!;

function readPieces(block: Block, guess: Guess, before: number, notes: Note[], fail: Fail): Drawn[] {
  const dropsName = guess.dropsNames && hasNameRow(block, guess.board);
  const rows = block.rows.slice(dropsName ? 1 : 0);
  const marks = marksOf(rows);
  const blank = marks.length > 1 && marks.includes(guess.pieceBlank!) ? guess.pieceBlank : undefined;
  const { at } = rows[0]!;
  if (dropsName) notes.push({ kind: 'names', at: block.rows[0]!.at });
  if (blank && blank !== '0')
    notes.push({
      kind: 'blank',
      at,
      mark: markIn(
        rows.find(({ text }) => text.toLowerCase().includes(blank))!,
        blank,
      ),
    });
  // Pieces that touch are told apart by letters or colours. A `#` beside another mark is a slip, or a cell beside none.
  const byMark =
    !marks.includes('#') && !blank && marks.every((mark) => /[\p{L}\p{N}\p{Emoji_Presentation}]/u.test(mark));
  // Where even the board has a space after each mark, an empty column parts nothing.
  const isSpaced =
    guess.board.rows.every(({ text }) => !/\S\S/.test(text)) &&
    guess.board.rows.some(({ text }) => /\S \S/.test(text));
  const found = isSpaced ? [] : partsAcross(rows, MAX_PIECES, { blank, byMark });
  const parts = found.length > 1 ? found : [{ rows, column: 0 }];
  if (parts.length > 1) notes.push({ kind: 'sideBySide', at });

  const counts = block.counts.filter(({ isSure }) => isSure || guess.countsLoosely);
  const copies = parts.map(() => 1);
  counts.forEach((count, i) => {
    const gap = (part: number): number => Math.abs(parts[part]!.column - count.column);
    const nearest = [...parts.keys()].reduce((best, part) => (gap(part) < gap(best) ? part : best));
    copies[counts.length === parts.length ? i : nearest] = count.copies;
    notes.push({ kind: count.isSure ? 'count' : 'number', at: count.at });
  });
  const pieces: Drawn[] = [];
  parts.forEach((part, i) => {
    for (let left = copies[i]!; left > 0; left--)
      pieces.push(readPiece(part.rows, before + pieces.length + 1, fail, blank));
  });
  return pieces;
}

function guessedReading(guess: Guess, fail: Fail): Reading {
  const notes = [...guess.notes];
  const board = readBoard(guess, notes, fail);
  const pieces: Drawn[] = [];
  for (const block of guess.pieces) pieces.push(...readPieces(block, guess, pieces.length, notes, fail));
  return pieces.length > 0 ? { board, pieces, notes } : failFor('noPiece', fail);
}

/** The drawings, each no taller than a shape with its name. One that is alone may hold the board too. */
function tidyBlocks(lines: readonly Row[], turnsComments: boolean, fail: Fail): Block[] {
  const blocks = blocksOf(lines, turnsComments);
  if (blocks.length === 0) failFor('noBoard', fail);
  if (blocks.length > MAX_PIECES + 1) fail(TOO_MANY, blocks[MAX_PIECES + 1]!.rows[0]!.at);
  const drawings = tidied(
    blocks.map(({ rows }) => withGapsOpened(rows.slice(0, MAX_SIZE + 2))),
    fail,
  );
  const across = blocks.length === 1 ? partsAcross(drawings[0]!, MAX_PIECES + 1) : [];
  if (across.length > 1) return across.map(({ rows }) => ({ rows, counts: [], hasHeading: false }));
  return blocks.map((block, i) => ({ ...block, rows: drawings[i]! }));
}

/** The blocks that may be the board, the likeliest first: the first, the last, and the largest if words head it. */
function boardsAmong(blocks: readonly Block[]): Block[] {
  const [first, last] = [blocks[0]!, blocks.at(-1)!];
  const sizeOf = ({ rows }: Block): number =>
    rows.reduce((sum, { text }) => sum + text.replace(/[\s.]/g, '').length, 0);
  const largest = blocks.reduce((best, block) => (sizeOf(block) > sizeOf(best) ? block : best));
  const isRowOfPieces = ({ rows }: Block): boolean => partsAcross(rows, 1).length > 1;
  // Of two plain shapes, the first is the board.
  const isPair = blocks.length === 2 && first.counts.length === 0 && marksOf(first.rows).length === 1;
  const mayBeLast = !isPair && sizeOf(last) >= sizeOf(first);
  const ends = isRowOfPieces(last)
    ? [first]
    : isRowOfPieces(first)
      ? [last, first]
      : mayBeLast
        ? [first, last]
        : [first];
  return [...new Set([...ends, ...(largest.hasHeading ? [largest] : [])])];
}

/** The marks of the first of these drawings that has just two. */
const twoMarksAmong = (blocks: readonly Block[]): string[] =>
  blocks.map(({ rows }) => marksOf(rows)).find(({ length }) => length === 2) ?? [];

/** Which mark may stand for no cell, the likeliest first. Undefined is for none. */
function boardBlanks(board: Block): (string | undefined)[] {
  const marks = twoMarksAmong([board]);
  return marks.includes('0') ? ['0', ...marks.filter((mark) => mark !== '0')] : [undefined, ...marks];
}

/** The same for pieces, which are never drawn with noughts on a ground of another mark. */
function pieceBlanks(pieces: readonly Block[]): (string | undefined)[] {
  const marks = twoMarksAmong(pieces);
  if (marks.includes('0'))
    return marks.includes('1') && marksOf(pieces.flatMap(({ rows }) => rows)).length === 2
      ? ['0']
      : ['0', undefined];
  return [undefined, ...(marks.includes('o') ? ['o'] : marks)];
}

function guessesAt(blocks: readonly Block[], countsLoosely: boolean): Guess[] {
  return boardsAmong(blocks).flatMap((board) => {
    const pieces = blocks.filter((block) => block !== board);
    const notes: Note[] = board === blocks[0] ? [] : [{ kind: 'board', at: board.rows[0]!.at }];
    const names = pieces.some((block) => hasNameRow(block, board)) ? [false, true] : [false];
    return boardBlanks(board).flatMap((boardBlank) =>
      pieceBlanks(pieces).flatMap((pieceBlank) =>
        names.map((dropsNames) => ({
          board,
          pieces,
          boardBlank,
          pieceBlank,
          dropsNames,
          countsLoosely,
          notes,
        })),
      ),
    );
  });
}

/** The plain reading, then those of other people's habits, and last those that read words in their less usual sense. */
function* roundsOf(text: string, fail: Fail): Attempts['rounds'] {
  const lines = linesOf(text);
  yield [() => plainReading(lines, fail)];
  for (const turnsComments of [false, true]) {
    const blocks = tidyBlocks(lines, turnsComments, fail);
    const hasNumbers = blocks.some(({ counts }) => counts.some(({ isSure }) => !isSure));
    for (const countsLoosely of hasNumbers ? [false, true] : [false])
      yield guessesAt(blocks, countsLoosely).map((guess) => () => guessedReading(guess, fail));
  }
}

export const drawingAttempts = (text: string, fail: Fail): Attempts => ({
  rounds: roundsOf(text, fail),
  blamed: 1,
});
