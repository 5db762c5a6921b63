import { errorWording } from '../i18n/reader-texts.ts';
import type { Wording } from '../i18n/wording.ts';
import type { Puzzle } from '../polyomino/puzzle.ts';
import { InputError } from './input-error.ts';
import { drawingAttempts } from './puzzle/drawing.ts';
import { jsonPuzzle } from './puzzle/json.ts';
import { areaOf, chooseReading, mainNotes, wordNote, type LineOf } from './puzzle/reading.ts';
import type { Fail } from './puzzle/rows.ts';
import { type Input, readText } from './text.ts';

/** Room for the largest puzzle, indented and in UTF-16. */
export const MAX_PUZZLE_FILE_BYTES = 256 * 1024;

/** A puzzle, and how its file was read. */
export interface PuzzleReading {
  readonly puzzle: Required<Puzzle>;
  /** The board, then each piece. Lines count from 1. */
  readonly shapes: readonly { readonly area: number; readonly line: number }[];
  /** A sentence for each thing that was not read in the usual way. It has a member for every language. */
  readonly notes: readonly Pick<Wording, 'en' | 'fr'>[];
}

/**
 * JSON or a drawing, in any of the forms that docs/commands.md lists. Its shapes come back as even rows of `#` and `.`.
 * `flip` lets pieces be turned over, whatever the file says.
 */
export function readPuzzle(input: Input, { flip: mayFlip = false }: { flip?: boolean } = {}): PuzzleReading {
  // A puzzle copied from a chat or a page comes in a code fence, and with no-break spaces.
  const text = readText(input, MAX_PUZZLE_FILE_BYTES)
    .replace(/^```\w* *$/gm, '')
    .replace(/[\u00a0\u202f]/g, ' ');
  const lineOf: LineOf = (at) => text.slice(0, at).split('\n').length;
  const fail: Fail = (cause, at) => {
    throw new InputError(cause, at < 0 ? undefined : lineOf(at));
  };
  // A drawing may start with a heading such as `[Board]`.
  const isJson = /^\s*(?:\{|\[(?!\p{L}[^\]\n]*\]))|"(?:board|pieces)"\s*:/u.test(text);
  const read = isJson ? jsonPuzzle(text, fail) : { flip: false, attempts: drawingAttempts(text, fail) };
  const flip = read.flip || mayFlip;
  const reading = chooseReading(read.attempts, flip, lineOf);
  const { board, pieces } = reading;
  return {
    puzzle: { board: board.shape, pieces: pieces.map(({ shape }) => shape), flip },
    shapes: [board, ...pieces].map((drawn) => ({ area: areaOf(drawn), line: lineOf(drawn.at) })),
    notes: mainNotes(reading).map((note) => errorWording(wordNote(note, lineOf))),
  };
}

export const parsePuzzle = (input: Input): Required<Puzzle> => readPuzzle(input).puzzle;

/** JSON, with a shape on each line. */
export function makePuzzle({ board, pieces, flip = false }: Puzzle): string {
  const shapes = pieces.map((piece) => `    ${JSON.stringify(piece)}`).join(',\n');
  return `{\n  "board": ${JSON.stringify(board)},\n  "pieces": [\n${shapes}\n  ],\n  "flip": ${flip}\n}\n`;
}
