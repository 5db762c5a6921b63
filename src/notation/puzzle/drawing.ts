// The ways to read a drawn puzzle.
import { wording } from '../../i18n/wording.ts';
import { countParts, MAX_SIZE } from '../../polyomino/grid.ts';
import { MAX_PIECES } from '../../polyomino/puzzle.ts';
import type { Attempts, Drawn, Note, Reading } from './reading.ts';
import { blocksOf, INITIALS, rectangleIn, type Block } from './remarks.ts';
import {
  blankOfBinary,
  countDots,
  dotsAsCells,
  isLabelLine,
  isMostlyDots,
  isSpaced,
  linesOf,
  marksOf,
  nameOf,
  readShape,
  tidied,
  TOO_MANY,
  unspaced,
  type Fail,
  type Row,
} from './rows.ts';
import { partsAcross, withGapsOpened } from './side-by-side.ts';

function readPiece(rows: readonly Row[], n: number, fail: Fail, blank?: string): Drawn {
  const { at } = rows[0]!;
  if (n > MAX_PIECES) fail(TOO_MANY, at);
  const shape = readShape(rows, nameOf(n), fail, blank);
  if (countParts(shape) === 1) return { shape, at };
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

/** Which numbers count a piece's copies: those written as in `x2`, any in the words by it, or none that may be words. */
type Counting = 'sure' | 'any' | 'strict';

interface Guess {
  readonly board: Block;
  readonly pieces: readonly Block[];
  /** Of two marks, the one that stands for no cell. */
  readonly boardBlank?: string;
  readonly pieceBlank?: string;
  /** A first row of lone letters names the pieces that those letters draw. */
  readonly dropsNames: boolean;
  readonly counting: Counting;
  readonly notes: readonly Note[];
}

const hasNameRow = ({ rows }: Block): boolean => rows.length > 1 && INITIALS.test(rows[0]!.text);

/** It quotes the mark in its own case, where it is first written. A nought for no cell needs no note. */
function blankNotes(rows: readonly Row[], blank: string | undefined): Note[] {
  if (blank === '0') return [];
  return rows.flatMap(({ text, at }) => {
    const mark = [...text].find((one) => one.toLowerCase() === blank);
    return mark ? [{ kind: 'blank', at, mark }] : [];
  });
}

function readBoard({ board: { rows }, boardBlank }: Guess, notes: Note[], fail: Fail): Drawn {
  const { at } = rows[0]!;
  const isDotted = marksOf(rows).every((mark) => mark === boardBlank);
  if (isDotted) notes.push({ kind: 'dots', at });
  notes.push(...blankNotes(rows, boardBlank).slice(0, 1));
  const shape = isDotted
    ? readShape(dotsAsCells(rows), nameOf(0), fail)
    : readShape(rows, nameOf(0), fail, boardBlank);
  return { shape, at };
}

const hasSpacedMarks = (rows: readonly Row[]): boolean =>
  isSpaced(rows) && rows.some(({ text }) => /\S \S/.test(text));

function readPieces(block: Block, guess: Guess, before: number, notes: Note[], fail: Fail): Drawn[] {
  const dropsName = guess.dropsNames && hasNameRow(block);
  const rows = block.rows.slice(dropsName ? 1 : 0);
  const marks = marksOf(rows);
  const blank = marks.length > 1 && marks.includes(guess.pieceBlank!) ? guess.pieceBlank : undefined;
  const { at } = rows[0]!;
  if (dropsName) notes.push({ kind: 'names', at: block.rows[0]!.at });
  notes.push(...blankNotes(rows, blank).slice(0, 1));
  // Pieces that touch are told apart by letters or colours. A `#` beside another mark is a slip, or a cell beside none.
  const byMark =
    !marks.includes('#') && !blank && marks.every((mark) => /[\p{L}\p{N}\p{Emoji_Presentation}]/u.test(mark));
  // Where even the board has a space after each mark, an empty column parts nothing.
  const found = hasSpacedMarks(guess.board.rows) ? [] : partsAcross(rows, MAX_PIECES, { blank, byMark });
  const parts = found.length > 1 ? found : [{ rows, column: 0 }];
  if (parts.length > 1) notes.push({ kind: 'sideBySide', at });

  const ignored = block.counts.filter(({ mayBeWords }) => mayBeWords && guess.counting === 'strict');
  if (ignored[0]) notes.push({ kind: 'noCount', at: ignored[0].at });
  const counts = block.counts.filter(
    (count) => (count.isSure || guess.counting === 'any') && !ignored.includes(count),
  );
  const copies = parts.map(() => 1);
  counts.forEach((count, i) => {
    const nearest = parts.findLastIndex(({ column }) => column <= count.column + 1);
    copies[counts.length === parts.length ? i : Math.max(0, nearest)] = count.copies;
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
  if (pieces.length === 0) failFor('noPiece', fail);
  const isRead = ({ at }: Note): boolean =>
    notes.some((note) => note.at === at && ['number', 'size'].includes(note.kind));
  return { board, pieces, notes: notes.filter((note) => note.kind !== 'words' || !isRead(note)) };
}

interface Layout {
  readonly blocks: readonly Block[];
  /** What is true of any reading of them. */
  readonly notes: readonly Note[];
  /** A board that words above or below the drawings give by its size. */
  readonly sized?: Block;
  /** The same drawings, if their counts may as well be written below them. */
  readonly countedBelow?: readonly Block[];
}

const bare = (rows: readonly Row[]): Block => ({ rows, counts: [], hasHeading: false });

/** The drawings, each no taller than a shape with its name. One that is alone may hold the board too. */
function layoutOf(lines: readonly Row[], turnsComments: boolean, fail: Fail): Layout {
  const { blocks, countedBelow, wordsAt } = blocksOf(lines, turnsComments);
  if (blocks.length === 0) failFor('noBoard', fail);
  if (blocks.length > MAX_PIECES + 1) fail(TOO_MANY, blocks[MAX_PIECES + 1]!.rows[0]!.at);
  const drawings = tidied(
    blocks.map(({ rows }) => withGapsOpened(rows.slice(0, MAX_SIZE + 2))),
    fail,
  );
  const { at } = drawings[0]![0]!;
  const end = blocks.at(-1)!.rows.at(-1)!.at;
  const size = lines.find((line) => (line.at < at || line.at > end) && rectangleIn(line));
  const sized = size && bare(rectangleIn(size)!);
  const notes: Note[] = wordsAt === undefined ? [] : [{ kind: 'words', at: wordsAt }];
  const across = blocks.length === 1 ? partsAcross(drawings[0]!, MAX_PIECES + 1) : [];
  const tidy = (block: Block, i: number): Block => ({ ...block, rows: drawings[i]! });
  return across.length > 1
    ? { blocks: across.map(({ rows }) => bare(rows)), notes: [...notes, { kind: 'allAcross', at }], sized }
    : { blocks: blocks.map(tidy), countedBelow: countedBelow?.map(tidy), notes, sized };
}

/** Only a piece has. */
const hasCopies = ({ counts }: Block): boolean =>
  counts.some(({ copies, isSure, mayBeWords }) => copies > 1 && isSure && !mayBeWords);

/** The blocks that may be the board, the likeliest first: the first, the last, and the largest if words head it. */
function boardsAmong(blocks: readonly Block[]): Block[] {
  const [first, last] = [blocks[0]!, blocks.at(-1)!];
  // Where several drawings are mostly dots, they are pieces, each on a grid of its own.
  const dotted = blocks.filter(({ rows }) => isMostlyDots(rows));
  const isDotted = (block: Block): boolean => dotted.length === 1 && block === dotted[0];
  const sizeOf = (block: Block): number =>
    isDotted(block)
      ? countDots(block.rows)
      : block.rows.reduce((sum, { text }) => sum + text.replace(/[\s.]/g, '').length, 0);
  const largest = blocks.reduce((best, block) => (sizeOf(block) > sizeOf(best) ? block : best));
  const isRowOfPieces = (block: Block): boolean => !isDotted(block) && partsAcross(block.rows, 1).length > 1;
  // Of two plain shapes, the first is the board.
  const isPair = blocks.length === 2 && first.counts.length === 0 && marksOf(first.rows).length === 1;
  const mayBeLast = isRowOfPieces(last)
    ? blocks.length > 2 && sizeOf(last) > sizeOf(first)
    : !isPair && sizeOf(last) >= sizeOf(first);
  const ends =
    isRowOfPieces(first) && !isRowOfPieces(last) ? [last, first] : mayBeLast ? [first, last] : [first];
  const boards = [...new Set([...ends, ...(largest.hasHeading ? [largest] : [])])];
  return boards.every(hasCopies) ? boards : boards.filter((board) => !hasCopies(board));
}

/** The marks of the first of these drawings that has just two. */
const twoMarksAmong = (blocks: readonly Block[]): string[] =>
  blocks.map(({ rows }) => marksOf(rows)).find(({ length }) => length === 2) ?? [];

/** Which mark may stand for no cell, the likeliest first. Undefined is for none. */
function boardBlanks({ rows }: Block, pieces: readonly Block[]): (string | undefined)[] {
  const marks = marksOf(rows);
  if (marks.length === 2)
    return marks.includes('0') ? ['0', ...marks.filter((mark) => mark !== '0')] : [undefined, ...marks];
  // Dots may be the cells inside a wall, round a cross that draws no piece, or round a few holes.
  const isWalled = rows.every(({ text }, y) => (y % (rows.length - 1) ? /^#.*#$/ : /^#+$/).test(text));
  const isCrossed = marks.join() === 'x' && !pieces.some((piece) => marksOf(piece.rows).includes('x'));
  return countDots(rows) > 0 && marks.length === 1 && (isWalled || isCrossed || isMostlyDots(rows))
    ? [undefined, ...marks]
    : [undefined];
}

/** The same for pieces, which are never drawn on a ground of `#`, or with noughts on a ground of another mark. */
function pieceBlanks(pieces: readonly Block[]): (string | undefined)[] {
  const marks = twoMarksAmong(pieces);
  if (marks.includes('0'))
    return marks.includes('1') && marksOf(pieces.flatMap(({ rows }) => rows)).length === 2
      ? ['0']
      : ['0', undefined];
  return [
    undefined,
    ...(marks.includes('o') ? ['o'] : marks.includes('/') ? [] : marks.filter((mark) => mark !== '#')),
  ];
}

type Cast = Pick<Guess, 'board' | 'pieces' | 'notes'>;

/** Which drawing is the board, and which are the pieces. */
function castsOf({ blocks, notes, sized }: Layout): Cast[] {
  const casts = boardsAmong(blocks).map((board): Cast => ({
    board,
    pieces: blocks.filter((block) => block !== board),
    notes: board === blocks[0] ? notes : [...notes, { kind: 'board', at: board.rows[0]!.at }],
  }));
  if (sized) {
    const { at } = sized.rows[0]!;
    const others = notes.filter(({ kind }) => kind !== 'allAcross');
    casts.push({ board: sized, pieces: blocks, notes: [{ kind: 'size', at }, ...others] });
  }
  // Under a board without spaces, `# #` may be two pieces, or two cells of one.
  return casts.flatMap((cast): Cast[] => {
    const rows = cast.pieces.flatMap((block) => block.rows);
    if (!hasSpacedMarks(rows) || hasSpacedMarks(cast.board.rows)) return [cast];
    const pieces = cast.pieces.map((block) => ({ ...block, rows: unspaced(block.rows) }));
    return [cast, { ...cast, pieces, notes: [...cast.notes, { kind: 'spaces', at: rows[0]!.at }] }];
  });
}

function guessesAt(cast: Cast, counting: Counting): Guess[] {
  const { board, pieces } = cast;
  const boardMarks = marksOf(board.rows);
  const isNamed = (block: Block): boolean =>
    hasNameRow(block) && marksOf(block.rows.slice(0, 1)).some((name) => !boardMarks.includes(name));
  // Whoever names a piece in its own letter names the others so too.
  const isLettered = ({ rows }: Block): boolean => marksOf(rows).some((mark) => /[\p{L}\p{N}]/u.test(mark));
  const names = pieces.some(isNamed) && pieces.filter(isLettered).every(hasNameRow) ? [false, true] : [false];
  return boardBlanks(board, pieces).flatMap((boardBlank) =>
    pieceBlanks(pieces).flatMap((pieceBlank) =>
      names.map((dropsNames) => ({ ...cast, boardBlank, pieceBlank, dropsNames, counting })),
    ),
  );
}

/** The plain reading, then those of other people's habits, and last those that read words in their less usual sense. */
function* roundsOf(lines: readonly Row[], fail: Fail): Attempts['rounds'] {
  yield [() => plainReading(lines, fail)];
  for (const turnsComments of [false, true]) {
    const layout = layoutOf(lines, turnsComments, fail);
    const casts = castsOf(layout);
    if (layout.countedBelow) {
      const others = castsOf({ ...layout, blocks: layout.countedBelow });
      casts.push(...others.filter(({ board }) => !hasCopies(board)));
    }
    const counts = layout.blocks.flatMap((block) => block.counts);
    const countings: Counting[] = ['sure'];
    if (counts.some(({ isSure }) => !isSure)) countings.push('any');
    if (counts.some(({ mayBeWords }) => mayBeWords)) countings.push('strict');
    for (const counting of countings)
      yield casts
        .flatMap((cast) => guessesAt(cast, counting))
        .map((guess) => () => guessedReading(guess, fail));
  }
}

/** The largest puzzle has half as many lines. A longer file is only read plainly, which takes far less time. */
const MOST_LINES = 5000;

export function drawingAttempts(text: string, fail: Fail): Attempts {
  const lines = linesOf(text);
  return lines.filter((line) => line.text !== '').length > MOST_LINES
    ? { rounds: [[() => plainReading(lines, fail)]].values(), blamed: 0 }
    : { rounds: roundsOf(lines, fail), blamed: 1 };
}
