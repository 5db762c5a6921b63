// The ways to read a puzzle in JSON.
import { wording } from '../../i18n/wording.ts';
import { countParts, MAX_SIZE } from '../../polyomino/grid.ts';
import { MAX_PIECES } from '../../polyomino/puzzle.ts';
import { shapeOf, type Cell } from '../../polyomino/shape.ts';
import { parseLooseJson, type LooseJson, type Path } from './loose-json.ts';
import type { Attempts, Drawn, Note, Reading } from './reading.ts';
import {
  blankOfBinary,
  dotsAsCells,
  isMostlyDots,
  marksOf,
  nameOf,
  readShape,
  TOO_MANY,
  type Fail,
  type Row,
} from './rows.ts';

const SHAPE_FIELDS = [
  'shape',
  'cells',
  'rows',
  'coordinates',
  'coords',
  'grid',
  'matrix',
  'data',
  'pattern',
  'mask',
  'blocks',
  'points',
  'squares',
];
const COUNT_FIELDS = ['count', 'copies', 'quantity', 'amount'];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isListOf = <T>(value: unknown, isItem: (item: unknown) => item is T): value is T[] =>
  Array.isArray(value) && value.length > 0 && value.every(isItem);
const isText = (value: unknown): value is string => typeof value === 'string';
const isWhole = (value: unknown): value is number => Number.isInteger(value);
const isDigits = (row: unknown): row is (number | boolean)[] =>
  isListOf(
    row,
    (item): item is number => typeof item === 'boolean' || (isWhole(item) && item >= 0 && item <= 9),
  );
const isMarks = (row: unknown): row is string[] =>
  isListOf(row, isText) && row.every(({ length }) => length === 1);
const isPair = (pair: unknown): pair is [number, number] => isListOf(pair, isWhole) && pair.length === 2;

/** Beside a width and a height, a list or a drawing says that the shape is no plain rectangle. */
const mayHoldCells = (field: unknown): boolean =>
  isText(field)
    ? /^(?:[#.x\s/|]{3,}|[01\s/|]{3,})$/i.test(field)
    : typeof field === 'object' && field !== null;

/** A shape in each of the forms that it can be read as. Two columns of 0 and 1 may be rows, or pairs of coordinates. */
interface Written {
  readonly at: number;
  readonly copies: number;
  readonly rows?: readonly Row[];
  readonly isNumeric?: boolean;
  readonly cells?: readonly Cell[];
  /** Nothing says which number of a pair is the row. */
  readonly isUnlabelled?: boolean;
}

function cellOf(item: unknown): Cell | undefined {
  const fields = isRecord(item) ? item : {};
  const [x, y] = isPair(item) ? item : [fields.x ?? fields.column ?? fields.col, fields.y ?? fields.row];
  return isWhole(x) && isWhole(y) && !fields.z ? { x, y } : undefined;
}

function formsOf(value: unknown, path: Path, { placeOf }: LooseJson): Omit<Written, 'at' | 'copies'> {
  // One row past the limit is enough to be refused.
  const rowsOf = (texts: readonly string[]): Row[] =>
    texts.slice(0, MAX_SIZE + 1).map((text, y) => ({ text, at: placeOf([...path, y]) }));
  if (isListOf(value, isText)) return { rows: rowsOf(value) };
  if (isText(value) && value.trim().includes('\n'))
    return { rows: rowsOf(value.replace(/^\n|\n$/g, '').split(/\r?\n/)) };
  if (isListOf(value, isMarks)) return { rows: rowsOf(value.map((row) => row.join(''))) };
  if (isRecord(value) && !Object.values(value).some(mayHoldCells)) {
    const [width, height] = [value.width, value.height].map((size) =>
      isWhole(size) && size > 0 ? Math.min(size, MAX_SIZE + 1) : 0,
    );
    if (width && height) return { rows: rowsOf(Array<string>(height).fill('#'.repeat(width))) };
  }
  if (!Array.isArray(value) || value.length === 0) return {};
  const cells = value.map(cellOf);
  const isSet =
    cells.every((cell) => cell !== undefined) &&
    new Set(cells.map(({ x, y }) => `${x} ${y}`)).size === cells.length;
  const digits = isListOf(value, isDigits) ? rowsOf(value.map((row) => row.map(Number).join(''))) : undefined;
  return {
    ...(digits &&
      marksOf(digits).filter((mark) => mark !== '0').length <= 1 && { rows: digits, isNumeric: true }),
    ...(isSet && { cells, isUnlabelled: value.some(isPair) }),
  };
}

const failAsShape = (n: number, at: number, fail: Fail): never =>
  fail(
    wording((t, language) => t.puzzleFile.badShape({ shape: nameOf(n)[language] })),
    at,
  );

function written(value: unknown, path: Path, n: number, json: LooseJson, fail: Fail): Written {
  const fields = isRecord(value) ? value : {};
  const field = SHAPE_FIELDS.find((name) => Array.isArray(fields[name]) || isText(fields[name]));
  const copies = COUNT_FIELDS.map((name) => fields[name]).find((count) => count !== undefined) ?? 1;
  const forms = field ? formsOf(fields[field], [...path, field], json) : formsOf(value, path, json);
  const at = json.placeOf(path);
  if (!forms.rows && !forms.cells) failAsShape(n, at, fail);
  if (!isWhole(copies) || copies < 0)
    return fail(
      wording((t, language) => t.puzzleFile.badCount({ shape: nameOf(n)[language] })),
      at,
    );
  return { ...forms, at, copies };
}

interface Guess {
  /** For a shape that may be rows or pairs. */
  readonly boardInPairs: boolean;
  readonly piecesInPairs: boolean;
  readonly isRowFirst: boolean;
  readonly boardBlank?: string;
  /** On the board. */
  readonly dotsAreCells?: boolean;
}

function readCells(
  { cells, isUnlabelled, at }: Written,
  n: number,
  { isRowFirst }: Guess,
  fail: Fail,
): Drawn {
  const placed = cells!.map(({ x, y }) => (isUnlabelled && isRowFirst ? { x: y, y: x } : { x, y }));
  const [first] = placed as [Cell];
  // A cell far from the first is refused before a drawing that large is made.
  const isNear = placed.every(
    ({ x, y }) => Math.max(Math.abs(x - first.x), Math.abs(y - first.y)) < MAX_SIZE,
  );
  const rows = isNear ? shapeOf(placed) : ['#'.repeat(MAX_SIZE + 1)];
  return {
    shape: readShape(
      rows.map((text) => ({ text, at })),
      nameOf(n),
      fail,
    ),
    at,
  };
}

function reading(shapes: readonly Written[], guess: Guess, fail: Fail): Reading {
  const notes: Note[] = [];
  const binary = blankOfBinary(shapes.flatMap(({ rows }) => (rows ? [rows] : [])));
  const [board, ...pieces] = shapes.flatMap((shape, n) => {
    const { rows, cells, at, isNumeric } = shape;
    const usesCells = cells && (!rows || (n === 0 ? guess.boardInPairs : guess.piecesInPairs));
    const isBits = isNumeric ?? (rows && marksOf(rows).sort().join('') === '01');
    const blank = (n === 0 ? guess.boardBlank : undefined) ?? (isBits ? '0' : binary);
    // Among lists of pairs, one that repeats a pair is a slip, though it could be read as rows.
    if (
      n > 0 &&
      guess.piecesInPairs &&
      !cells &&
      isNumeric &&
      rows!.some(({ text }) => /^00$|[2-9]/.test(text))
    )
      failAsShape(n, at, fail);
    if (usesCells && shape.isUnlabelled)
      notes.push({ kind: guess.isRowFirst ? 'rowFirst' : 'columnFirst', at });
    if (n === 0 && guess.boardBlank) {
      const row = rows!.find(({ text }) => text.toLowerCase().includes(guess.boardBlank!));
      notes.push({ kind: 'blank', at: row?.at ?? at, mark: guess.boardBlank.toUpperCase() });
    }
    if (n === 0 && guess.dotsAreCells) {
      notes.push({ kind: 'dots', at });
      return { shape: readShape(dotsAsCells(rows!), nameOf(n), fail), at };
    }
    const drawn = usesCells
      ? readCells(shape, n, guess, fail)
      : { shape: readShape(rows!, nameOf(n), fail, blank), at };
    return Array<Drawn>(n === 0 ? 1 : shape.copies).fill(drawn);
  });
  return { board: board!, pieces, notes };
}

/** Whether a shape that is written in numbers is a list of pairs, in order of likelihood. A piece is in one part. */
function pairingsOf({ rows, cells }: Written): boolean[] {
  if (!rows || !cells || cells.length > MAX_SIZE) return [cells !== undefined];
  const drawn = rows.map(({ text }) => text.replace(/[^0]/g, '#').replaceAll('0', '.'));
  const [asRows, asPairs] = [drawn, shapeOf(cells)].map(
    (shape) => shape.join().includes('#') && countParts(shape) === 1,
  );
  if (asRows !== asPairs) return [asPairs!];
  return drawn.includes('..') ? [true, false] : [false, true];
}

/** Whether pieces may flip, and the ways to read the shapes: as they are written, and then with the board’s marks in other roles. */
export function jsonPuzzle(text: string, fail: Fail): { flip: boolean; attempts: Attempts } {
  const json = parseLooseJson(text);
  if (!isRecord(json.value))
    return fail(
      wording((t) => t.puzzleFile.notAnObject),
      text.search(/\S/),
    );
  const { board, pieces, flip = false } = json.value;
  const listed = Array.isArray(pieces)
    ? [...pieces.entries()]
    : isRecord(pieces)
      ? Object.entries(pieces)
      : [];
  const badPieces = (): never =>
    fail(
      wording((t) => t.puzzleFile.badPieces),
      json.placeOf(['pieces']),
    );
  if (listed.length === 0) badPieces();
  if (listed.length > MAX_PIECES) fail(TOO_MANY, json.placeOf(['pieces']));
  if (typeof flip !== 'boolean' && flip !== null)
    fail(
      wording((t) => t.puzzleFile.badFlip),
      json.placeOf(['flip']),
    );
  const own = written(board, ['board'], 0, json, fail);
  const shapes = [
    own,
    ...listed.map(([key, piece], i) => written(piece, ['pieces', key], i + 1, json, fail)),
  ];
  const count = shapes.slice(1).reduce((sum, { copies }) => sum + copies, 0);
  if (count === 0) badPieces();
  if (count > MAX_PIECES) fail(TOO_MANY, json.placeOf(['pieces']));

  // A piece that can only be rows, or only be pairs, shows how the others are written.
  const pairings = shapes
    .slice(1)
    .filter(({ cells, isNumeric }) => cells ?? isNumeric)
    .map(pairingsOf);
  const shown = pairings.filter(({ length }) => length === 1).flat();
  const ways = shown.length > 0 ? [shown.includes(true)] : (pairings[0] ?? [false]);
  const attemptsWith = (roles: Pick<Guess, 'boardBlank' | 'dotsAreCells'>): (() => Reading)[] =>
    ways.flatMap((piecesInPairs) =>
      (roles.boardBlank ? [false] : pairingsOf(own)).flatMap((boardInPairs) =>
        [false, true].map(
          (isRowFirst) => () => reading(shapes, { ...roles, boardInPairs, piecesInPairs, isRowFirst }, fail),
        ),
      ),
    );
  const marks = marksOf(own.rows ?? []);
  const blanks = own.isNumeric ? ['1'] : marks.length === 2 ? marks : [];
  const dotted =
    own.rows && !own.isNumeric && isMostlyDots(own.rows) ? attemptsWith({ dotsAreCells: true }) : [];
  return {
    flip: flip === true,
    attempts: {
      rounds: [
        attemptsWith({}),
        [...blanks.flatMap((boardBlank) => attemptsWith({ boardBlank })), ...dotted],
      ].values(),
      blamed: 0,
    },
  };
}
