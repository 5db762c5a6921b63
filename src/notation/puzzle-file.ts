import { MAX_SIZE, partsOf, trimmed } from '../polyomino/grid.ts';
import { MAX_PIECES, type Puzzle } from '../polyomino/puzzle.ts';
import { blocksOf, type Fail, readShape, type Row } from './drawing.ts';
import { InputError, type Wording } from './input-error.ts';
import { parseJson } from './json.ts';
import { type Input, readText } from './text.ts';

/** Room for the largest puzzle, indented and in UTF-16. */
export const MAX_PUZZLE_FILE_BYTES = 256 * 1024;

/** The board comes first, then the pieces. */
const nameOf = (shape: number): Wording =>
  shape === 0 ? { en: 'The board', fr: 'La grille' } : { en: `Piece ${shape}`, fr: `La pièce ${shape}` };

const TOO_MANY: Wording = {
  en: `A puzzle has at most ${MAX_PIECES} pieces.`,
  fr: `Un casse-tête compte ${MAX_PIECES} pièces au plus.`,
};

function shapesOf(blocks: readonly (readonly Row[])[], fail: Fail): Omit<Puzzle, 'flip'> {
  const isBinary = blocks.every((rows) => rows.some(({ text }) => text.includes('1')));
  const [board, ...pieces] = blocks.map((rows, i) =>
    i > MAX_PIECES ? fail(TOO_MANY, rows[0]!.at) : readShape(rows, nameOf(i), isBinary, fail),
  );
  return { board: board!, pieces };
}

function fromJson(text: string, fail: Fail): Required<Puzzle> {
  const data = parseJson(text);
  if (typeof data !== 'object' || data === null || Array.isArray(data)) {
    fail(
      {
        en: 'A puzzle in JSON is one object, with "board" and "pieces".',
        fr: 'Un casse-tête en JSON est un seul objet, avec "board" et "pieces".',
      },
      text.search(/\S/),
    );
  }
  const { board, pieces, flip = false } = data as Record<string, unknown>;
  const placeOf = (field: string): number => text.search(new RegExp(`"${field}"\\s*:`));
  if (!Array.isArray(pieces) || pieces.length === 0) {
    const example = '[["##", "#."], ["#"]]';
    fail(
      {
        en: `"pieces" must be a list of shapes, such as ${example}.`,
        fr: `"pieces" doit être une liste de formes, comme ${example}.`,
      },
      placeOf('pieces'),
    );
  }
  if (pieces.length > MAX_PIECES) fail(TOO_MANY, placeOf('pieces'));
  if (typeof flip !== 'boolean' && flip !== null) {
    fail({ en: '"flip" must be true or false.', fr: '"flip" doit valoir true ou false.' }, placeOf('flip'));
  }
  let at = 0;
  const blocks = [board, ...(pieces as unknown[])].map((shape, i) => {
    if (i < 2) at = placeOf(i === 0 ? 'board' : 'pieces');
    if (!Array.isArray(shape) || shape.length === 0 || !shape.every((row) => typeof row === 'string')) {
      const { en, fr } = nameOf(i);
      return fail(
        {
          en: `${en} must be a list of rows, such as ["##", "#."].`,
          fr: `${fr} doit être une liste de lignes, comme ["##", "#."].`,
        },
        at,
      );
    }
    // One row past the limit is enough to be refused.
    return shape
      .slice(0, MAX_SIZE + 1)
      .map((row) => ({ text: row, at: (at = Math.max(at, text.indexOf(`"${row}"`, at + 1))) }));
  });
  return { ...shapesOf(blocks, fail), flip: flip === true };
}

function fromDrawing(text: string, fail: Fail): Required<Puzzle> {
  const blocks = blocksOf(text, fail);
  const puzzle = shapesOf(blocks, fail);
  if (blocks.length < 2) {
    fail(
      {
        en: `The file has no ${blocks.length === 0 ? 'board' : 'piece'}. Draw the board, then each piece, with empty lines between them.`,
        fr: `Le fichier ne contient aucune ${blocks.length === 0 ? 'grille' : 'pièce'}. Dessinez la grille, puis chaque pièce, avec des lignes vides entre elles.`,
      },
      -1,
    );
  }
  const split = 1 + puzzle.pieces.findIndex((piece) => partsOf(trimmed(piece).grid).length > 1);
  if (split > 0) {
    const { en, fr } = nameOf(split);
    fail(
      {
        en: `${en} is in several parts. Draw pieces one under another, with empty lines between them.`,
        fr: `${fr} est en plusieurs morceaux. Dessinez les pièces l’une sous l’autre, avec des lignes vides entre elles.`,
      },
      blocks[split]![0]!.at,
    );
  }
  return { ...puzzle, flip: false };
}

/** JSON, or a drawing of the board and then of each piece. Its shapes come back as even rows of `#` and `.`. */
export function parsePuzzle(input: Input): Required<Puzzle> {
  // A puzzle copied from a chat or a page comes in a code fence, and with no-break spaces.
  const pasted = readText(input, MAX_PUZZLE_FILE_BYTES)
    .replace(/^```\w* *$/gm, '')
    .replace(/[\u00a0\u202f]/g, ' ');
  const isJson = /^\s*[{[]|"(board|pieces)"\s*:/.test(pasted);
  const text = isJson ? pasted.replace(/^[ \t]*\/\/.*/gm, '') : pasted;
  const fail: Fail = (cause, at) => {
    throw new InputError(cause, at < 0 ? undefined : text.slice(0, at).split('\n').length);
  };
  return isJson ? fromJson(text, fail) : fromDrawing(text, fail);
}

/** JSON, with a shape on each line. */
export function makePuzzle({ board, pieces, flip = false }: Puzzle): string {
  const shapes = pieces.map((piece) => `    ${JSON.stringify(piece)}`).join(',\n');
  return `{\n  "board": ${JSON.stringify(board)},\n  "pieces": [\n${shapes}\n  ],\n  "flip": ${flip}\n}\n`;
}
