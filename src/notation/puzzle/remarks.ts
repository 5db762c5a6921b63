// Tells a file's drawings from the words round them: comments, titles, names, sizes and counts.
import { charactersOf, isLabelLine, marksOf, type Row } from './rows.ts';

/** How many there are of a piece. `column` tells which, of several side by side. */
export interface Count {
  readonly copies: number;
  readonly column: number;
  readonly at: number;
  /** It is written as in `x2`. Any other number may be a name. */
  readonly isSure: boolean;
}

export interface Block {
  readonly rows: readonly Row[];
  readonly counts: readonly Count[];
  /** Words stand right above it. */
  readonly hasHeading: boolean;
}

/** No row of pieces is wider, and the patterns below are quick on this much. */
const LONGEST = 2500;
const SIGN = /[\p{L}\p{N}]/u;
/** Two different letters together, which no drawing in one mark has. */
const WORD = /(\p{L})(?!\1)\p{L}/iu;
const MIXED = /([\p{L}\p{N}])(?!\1)[\p{L}\p{N}]/iu;
const COMMENT = /^\s*(?:#+\s|;+\s|%|--\s)[^#;]*$/;
const COMMENT_START = /\s(?:#+|;+|%|--|\()[^#;%]{0,12}$/;
const RULE = /^\s*(?:-{3,}|={3,})$/;
const SIZE = /(\d{1,2})\s?[x×]\s?(\d{1,2})/gi;
const SIZE_LINE = /^\s*(\d{1,2})[\s,;]+(\d{1,2})$/;
const COUNT = /\(?(?:(?:\bx|[×*]|\bX(?=\s?[2-9]))\s?(\d{1,3})|\b(\d{1,3})\s?[x×])(?![\p{L}\d])\)?/gu;

const spaces = (text: string): string => ' '.repeat(text.length);

/** The share of a line's letters and digits that lie beside their like, as the cells of a piece do. */
function joinedShare(text: string, neighbours: readonly string[]): number {
  const [own, ...others] = [text, ...neighbours].map((line) => charactersOf(line.toLowerCase())) as [
    string[],
    ...string[][],
  ];
  const signs = [...own.keys()].filter((x) => SIGN.test(own[x]!));
  const isJoined = (x: number): boolean =>
    [own[x - 1], own[x + 1], ...others.map((row) => row[x])].includes(own[x]);
  return signs.filter(isJoined).length / signs.length;
}

function isWords(text: string, neighbours: readonly string[]): boolean {
  if (isLabelLine(text) || RULE.test(text) || text.endsWith(':')) return true;
  if (!SIGN.test(text)) return false;
  const marksIn = (lines: readonly string[]): string[] =>
    marksOf(lines.map((line) => ({ text: line.replace(/[,;|]/g, ''), at: 0 })));
  const [own, near] = [marksIn([text]), marksIn(neighbours)];
  const joined = joinedShare(text, neighbours);
  if (COMMENT.test(text)) return joined < 0.5 || WORD.test(text);
  if (joined >= 0.5 || (own.length <= 2 && own.some((mark) => near.includes(mark)))) return false;
  if (MIXED.test(text) || own.some((mark) => !SIGN.test(mark))) return true;
  // Letters that stand alone name the drawing next to them. With none, or beside larger pieces, each is a piece of one cell.
  return near.length > 0 && joined === 0;
}

/** A line of two numbers that give the height and the width of the drawing below it, in either order. */
function isSizeLine(lines: readonly Row[], i: number): boolean {
  const size = SIZE_LINE.exec(lines[i]!.text.slice(0, 20));
  const below = lines[i + 1]?.text ?? '';
  // Ones and zeros above more of them are cells.
  return (
    size !== null &&
    (/[2-9]/.test(size[0])
      ? !below.includes(size[1]!) || /^[01\s]+$/.test(below)
      : !/\d/.test(below) && below !== '')
  );
}

interface Line {
  /** What is left of it that draws cells, if anything. */
  readonly row?: Row;
  readonly counts: Count[];
  readonly isComment: boolean;
}

/** Where a comment starts, or else the line's end. */
function endOfDrawing(text: string): number {
  const slashes = text.indexOf('//');
  if (slashes >= 0) return slashes;
  const word = text.search(WORD);
  const from = Math.max(0, word - 20);
  const mark = word < 0 ? -1 : text.slice(from, word).search(COMMENT_START);
  return mark < 0 ? text.length : from + mark;
}

function readLine(lines: readonly Row[], i: number): Line {
  const { at } = lines[i]!;
  const [above, text, below] = [i - 1, i, i + 1].map((n) => lines[n]?.text.slice(0, LONGEST) ?? '') as [
    string,
    string,
    string,
  ];
  if (isSizeLine(lines, i)) return { counts: [], isComment: false };
  const unsized = text.replace(SIZE, (size) => (/[2-9]/.test(size) ? spaces(size) : size));
  const counts = [...unsized.matchAll(COUNT)].map(({ 1: after, 2: before, index: column }) => ({
    copies: Number(after ?? before),
    column,
    at,
    isSure: true,
  }));
  const rest = unsized.replace(COUNT, spaces);
  const drawn = rest.slice(0, endOfDrawing(rest)).trimEnd();
  const neighbours = [above, below].filter((line) => !COMMENT.test(line) || !WORD.test(line));
  // A comment that held only a size or a count has nothing left but its mark. A `#` under another, or far from its count, is a cell.
  const isCell =
    drawn.trim() === '#' &&
    (above.includes('#') || (counts.length > 0 && (below === '' || /#\s\s/.test(text))));
  const isSpent = rest !== text && /^\s*[#;%]?$/.test(drawn) && !isCell;
  if (drawn !== '' && !isSpent && !isWords(drawn, neighbours)) {
    const whole = drawn === text ? lines[i]!.text : drawn;
    return { row: { text: whole, at }, counts, isComment: false };
  }
  const numbers = isLabelLine(text) ? [] : [...rest.matchAll(/\b\d{1,2}\b/g)];
  const unsure = numbers.map(({ 0: copies, index: column }) => ({
    copies: Number(copies),
    column,
    at,
    isSure: false,
  }));
  const isComment = counts.length === 0 && !isLabelLine(text) && /^\s*(?:[#;%]|\/\/|--\s)/.test(text);
  return { counts: counts.length > 0 ? counts : unsure, isComment };
}

/**
 * The drawings of a file. Words end a drawing, but a comment does so only where words also head that drawing.
 * `turnsComments` takes each comment the other way.
 */
export function blocksOf(lines: readonly Row[], turnsComments: boolean): Block[] {
  const blocks: { rows: Row[]; counts: Count[]; hasHeading: boolean }[] = [];
  let open: (typeof blocks)[number] | undefined;
  /** The drawing that words follow with no empty line between. */
  let ended: typeof open;
  let waiting: Count[] = [];
  let hasHeading = false;
  for (const [i, { text }] of [...lines, { text: '' }].entries()) {
    if (text === '') {
      // A count under a piece, with nothing drawn after it, is that piece's.
      if (ended) ended.counts.push(...waiting.splice(0));
      [open, ended, hasHeading] = [undefined, undefined, false];
      continue;
    }
    const { row, counts, isComment } = readLine(lines, i);
    waiting.push(...counts);
    if (row) {
      if (!open) blocks.push((open = { rows: [], counts: [], hasHeading }));
      open.rows.push(row);
      open.counts.push(...waiting);
      [ended, waiting] = [open, []];
    } else if (!open || !isComment || open.hasHeading !== turnsComments) {
      [open, hasHeading] = [undefined, true];
    }
  }
  return blocks;
}
