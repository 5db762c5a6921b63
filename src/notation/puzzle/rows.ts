// From rows of marks to a shape.
import { wording, type Wording } from '../../i18n/wording.ts';
import { MAX_SIZE } from '../../polyomino/grid.ts';
import { MAX_PIECES } from '../../polyomino/puzzle.ts';
import type { Shape } from '../../polyomino/shape.ts';
import { excerpt } from '../input-error.ts';
import { isLabel } from '../vocabulary.ts';

/** A row of a drawing, and where it starts in the file. */
export interface Row {
  readonly text: string;
  readonly at: number;
}

/** Refuses the file, for a cause at some place in it. */
export type Fail = (cause: Wording, at: number) => never;

export const NONE = /[\s._·•⋅□◻⬜░-]/u;

export const TOO_MANY = wording((t) => t.puzzleFile.tooManyPieces({ limit: MAX_PIECES }));

/** A row's characters, less those that take no room. */
export const charactersOf = (text: string): string[] => [
  ...text.replace(/[\u200b\u2060\ufeff]|\p{Variation_Selector}/gu, '').trimEnd(),
];

/** The different marks of a drawing, in lower case. */
export const marksOf = (rows: readonly Row[]): string[] =>
  [...new Set(rows.flatMap(({ text }) => charactersOf(text.toLowerCase())))].filter(
    (mark) => !NONE.test(mark),
  );

const isDot = (mark: string): boolean => NONE.test(mark) && mark.trim() !== '';

export const countDots = (rows: readonly Row[]): number =>
  rows.flatMap(({ text }) => charactersOf(text)).filter(isDot).length;

/** It has so few marks among its dots that they may be holes, and the dots its cells. */
export function isMostlyDots(rows: readonly Row[]): boolean {
  const marks = rows.flatMap(({ text }) => charactersOf(text)).filter((mark) => !NONE.test(mark));
  return marksOf(rows).length <= 1 && countDots(rows) >= 2 * marks.length;
}

/** A cell for each dot, and none for any other mark. */
export const dotsAsCells = (rows: readonly Row[]): Row[] =>
  rows.map(({ text, at }) => ({
    text: charactersOf(text)
      .map((mark) => (isDot(mark) ? '#' : '.'))
      .join(''),
    at,
  }));

/** The board is shape 0, and the pieces count from 1. */
export const nameOf = (shape: number): Wording =>
  wording(({ puzzleFile: t }) => (shape === 0 ? t.board : t.piece({ n: shape })));

/** Where every shape is drawn with `1`, `0` is no cell. */
export const blankOfBinary = (blocks: readonly (readonly Row[])[]): string | undefined =>
  blocks.every((rows) => rows.some(({ text }) => text.includes('1'))) ? '0' : undefined;

/** Reads rows of one mark for a cell, and dots or spaces for none. So is `blank`, in either case. */
export function readShape(rows: readonly Row[], name: Wording, fail: Fail, blank?: string): Shape {
  const tooLarge = wording((t, language) => t.puzzleFile.tooLarge({ shape: name[language], size: MAX_SIZE }));
  let mark: string | undefined;
  const drawn = rows.map(({ text, at }, y) => {
    const characters = charactersOf(text);
    const row = characters.map((character) => {
      if (NONE.test(character) || character.toLowerCase() === blank) return '.';
      mark ??= character;
      if (character.toLowerCase() === mark.toLowerCase() && !/[\p{C}\ufffd]/u.test(character)) return '#';
      const [first, second] = [excerpt(mark), excerpt(character)];
      return fail(
        wording(({ puzzleFile: t }, language) => {
          const shape = name[language];
          return first === second ? t.unreadable({ shape }) : t.twoMarks({ shape, first, second });
        }),
        at,
      );
    });
    return y < MAX_SIZE && row.length <= MAX_SIZE ? row.join('') : fail(tooLarge, at);
  });
  if (mark === undefined) {
    fail(
      wording((t, language) => t.puzzleFile.noCell({ shape: name[language] })),
      rows[0]!.at,
    );
  }
  const width = Math.max(...drawn.map((row) => row.length));
  return drawn.map((row) => row.padEnd(width, '.'));
}

const SEPARATOR = /[\t,;]/;
const LABEL = /^(?:(?:#|\/\/)\s*)?([\p{L}\p{M}]+)(?:\s+\w{1,2}|\d{1,2})?\s*:?$/u;

/** The rows less the indentation that they all have. */
function unindented(rows: readonly Row[]): Row[] {
  const indents = rows.map(({ text }) => /^\s*/.exec(text)![0]);
  const shortest = indents.reduce((a, b) => (b.length < a.length ? b : a));
  return rows.map(({ text, at }) => ({ text: text.slice(shortest.length), at }));
}

/** A spreadsheet saves a cell in each field, and an empty field for none. */
function fromFields(rows: readonly Row[], fail: Fail): Row[] {
  return rows.map(({ text, at }) => {
    const fields = text.split(SEPARATOR).map((field) => field.trim() || ' ');
    if (fields.every((field) => charactersOf(field).length <= 1)) return { text: fields.join(''), at };
    return fail(
      wording((t) => t.puzzleFile.longField),
      at,
    );
  });
}

/** No mark has another right after it. */
export const isSpaced = (rows: readonly Row[]): boolean =>
  rows.every(({ text }) => charactersOf(text).every((mark, x) => x % 2 === 0 || /\s/.test(mark)));

export const unspaced = (rows: readonly Row[]): Row[] =>
  rows.map(({ text, at }) => ({
    text: charactersOf(text)
      .filter((_, x) => x % 2 === 0)
      .join(''),
    at,
  }));

/** Takes out the spaces of a file that has one after every mark, as in `# # .`. */
function closedUp(blocks: readonly Row[][], fail: Fail): readonly Row[][] {
  const rows = blocks.flat();
  const wide = rows.filter(({ text }) => /\s/.test(text));
  if (!isSpaced(rows) || wide.length === 0) return blocks;
  // Only the board may be in several parts, so a gap in a piece, like a dot, shows that a space is not a hole.
  if (wide.at(-1)!.at <= blocks[0]!.at(-1)!.at && !wide.some(({ text }) => text.includes('.'))) {
    fail(
      wording((t) => t.puzzleFile.unclearSpaces),
      wide[0]!.at,
    );
  }
  return blocks.map(unspaced);
}

/** A file's lines, without quotes, or the spaces and empty fields that end them. */
export function linesOf(file: string): Row[] {
  return [...file.matchAll(/^.*$/gm)].map(({ 0: line, index: at }) => {
    const text = line.replace(/["\u200b\ufeff]/g, '');
    let end = text.length;
    while (end > 0 && /[\s,;]/.test(text[end - 1]!)) end--;
    return { text: text.slice(0, end), at };
  });
}

/** Such as `Board`, or `# Piece 2:`. */
export const isLabelLine = (text: string): boolean =>
  text.length < 40 && isLabel(LABEL.exec(text.trim())?.[1] ?? '');

/** A file's drawings with one character for each cell: without indentation, fields, or spaces between marks. */
export function tidied(blocks: readonly (readonly Row[])[], fail: Fail): readonly Row[][] {
  const drawings = blocks.map(unindented);
  const hasFields = (rows: readonly Row[]): boolean => rows.some(({ text }) => SEPARATOR.test(text));
  if (!drawings.some(hasFields)) return closedUp(drawings, fail);
  return drawings.map((rows) => (hasFields(rows) ? unindented(fromFields(rows, fail)) : rows));
}
