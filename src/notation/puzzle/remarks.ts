// Tells a file's drawings from the words round them: comments, titles, names, sizes and counts.
import { MAX_PIECES } from '../../polyomino/puzzle.ts';
import { charactersOf, isLabelLine, marksOf, type Row } from './rows.ts';

/** How many there are of a piece. `column` tells which, of several side by side. */
export interface Count {
  readonly copies: number;
  readonly column: number;
  readonly at: number;
  /** It is written as in `x2`. Any other number may be a name. */
  readonly isSure: boolean;
  /** It is part of a sentence, or may be a name such as `X5`. */
  readonly mayBeWords: boolean;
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
/** Letters or digits that each stand alone. */
export const INITIALS = /^\s*(?:[\p{L}\p{N}](?:\s+|$))+$/u;
const COMMENT = /^\s*(?:#+\s|;+\s|%|--\s)[^#;]*$/;
const COMMENTED_ROW = /^\s*[;%] [#. ]*#[#. ]*$/;
const COMMENT_START = /\s(?:#+|;+|%|--|\()[^#;%]{0,12}$/;
const RULE = /^\s*(?:-{3,}|={3,})$/;
/** A line of a comment that is framed by rows of `#`. */
const FRAMED = /^#+ [^#]*\p{L}[^#]* #+$/u;
/** `X.##` is a row with a square crossed out. */
const NAME_BEFORE =
  /^\s*(?:[\p{L}\p{N}][\p{L}\p{N} ]{0,20}(?:[:)]\s*|\.\s+|\s)|\d{1,2}\.(?=#))(?=[#.█■][#.█■ ]*$)/u;
/** One space is not enough after `##`, which may start a heading. */
const NAME_AFTER =
  /^(\s*(?:[#.█■]{2,32}\s\s|[#█■]{0,31}\.[#.█■]{0,31}\s|[#.█■]{2,32}\s(?=\())\s*)[(\p{L}\p{N}][^#█■]*$/u;
const SIZE = /(\d{1,2})(?:[x×]| [x×] )(\d{1,2})/gi;
const SIZE_LINE = /^\s*(\d{1,2})[\s,;]+(\d{1,2})$/;
const COUNT =
  /\(?(?:(?:\b[A-Z]?x|[×*]|\bX(?=\s?[2-9]))\s?(\d{1,3})(?![\p{L}\d])|\b(\d{1,3})\s?[x×](?=[A-Z]?(?![\p{L}\d])))\)?/gu;

const spaces = (text: string): string => ' '.repeat(text.length);

const isCountLine = (text: string): boolean => text !== '' && text.replace(COUNT, '').trim() === '';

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
  if (isLabelLine(text) || RULE.test(text) || text.endsWith(':') || /^#\d+$/.test(text)) return true;
  if (COMMENTED_ROW.test(text)) return true;
  if (!SIGN.test(text)) return false;
  const marksIn = (lines: readonly string[]): string[] =>
    marksOf(lines.map((line) => ({ text: line.replace(/[,;|]/g, ''), at: 0 })));
  const [own, near] = [marksIn([text]), marksIn(neighbours)];
  const joined = joinedShare(text, neighbours);
  if (COMMENT.test(text)) return joined < 0.5 || WORD.test(text);
  // Numbers above pieces that are drawn with `1`.
  if (/^\s*1\s+2\b/.test(text) && INITIALS.test(text) && near.includes('1') && !near.includes('2'))
    return true;
  const isApart = near.length > 0 && !own.some((mark) => SIGN.test(mark) && near.includes(mark));
  // A double letter, as in `tee`, is not yet a piece.
  if (isApart && joined < 1 && WORD.test(text)) return true;
  if (joined >= 0.5 || (own.length <= 2 && own.some((mark) => near.includes(mark)))) return false;
  if (MIXED.test(text) || own.some((mark) => !SIGN.test(mark))) return true;
  // Letters that stand alone name the drawing next to them. With none, or beside larger pieces, each is a piece of one cell.
  return near.length > 0 && joined === 0;
}

/** A line of two numbers that give the height and the width of the drawing below it, in either order. */
function isSizeLine(text: string, above: string, below: string): boolean {
  const size = SIZE_LINE.exec(text);
  if (!size) return false;
  // Digits may also draw cells, as in `1 1` above `1 0`, or the two dominoes `11 22`.
  if (below === '') return /[2-9]/.test(text) && !/\d/.test(above) && !/(\d)\1\D+(\d)\2/.test(text);
  const width = String(below.replace(/[\s,;]/g, '').length);
  return !/\d/.test(below) || (/[2-9]/.test(text) && !/[2-9]/.test(below) && size.includes(width));
}

/** The rectangle that a line gives by its size alone, as in `Board: 6 × 10`. */
export function rectangleIn({ text, at }: Row): Row[] | undefined {
  const [, width, height] = (SIZE_LINE.exec(text) ?? [...text.matchAll(SIZE)][0] ?? []).map(Number);
  return width && height ? Array<Row>(height).fill({ text: '#'.repeat(width), at }) : undefined;
}

interface Line {
  /** What is left of it that draws cells, if anything. */
  readonly row?: Row;
  readonly counts: readonly Count[];
  readonly isComment?: boolean;
  /** It has words that nothing marks as a comment, a label or a count, so they might have been meant as cells. */
  readonly hasBareWords?: boolean;
  /** It starts with a name such as `L:`. */
  readonly startsShape?: boolean;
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

/** A row of cells without the name that stands before or after it. Letters that lie beside their like are cells. */
function withoutName(text: string, above: string, below: string): string {
  const before = NAME_BEFORE.exec(text)?.[0].length;
  const after = NAME_AFTER.exec(text)?.[1]!.length;
  if ((before ?? after) === undefined) return text;
  if (!WORD.test(text) && !/[:)]/.test(text) && joinedShare(text, [above, below]) >= 0.5) return text;
  if (before === undefined) return text.slice(0, after).trimEnd();
  // The rows below may be lined up with the name, or with its row.
  return (/^[#.█■]/.test(below) ? '' : ' '.repeat(before)) + text.slice(before);
}

/** A row of `#` that frames a comment, or a lone one between the comments that head a file. */
function isCommentEdge(text: string, neighbours: readonly string[], isInHead: boolean): boolean {
  if (text === '#') return isInHead && neighbours.every((line) => /^#\s.*\p{L}/u.test(line));
  return /^#+$/.test(text) && neighbours.some((line) => line.length === text.length && FRAMED.test(line));
}

/** Those that may be counts: the number in `Piece 2` is not. */
const numbersIn = (text: string): RegExpExecArray[] =>
  [...text.matchAll(/\b(\d{1,2})\b/g)].filter(
    ({ index }) =>
      !isLabelLine(
        /\p{L}+ #?$/u.exec(text.slice(Math.max(0, index - 12), index))?.[0].replace('#', '') ?? '',
      ),
  );

function readLine(lines: readonly Row[], i: number, isInHead: boolean): Line {
  const { at } = lines[i]!;
  const [above = '', text = '', below = ''] = [i - 1, i, i + 1].map((n) => lines[n]?.text.slice(0, LONGEST));
  if (isSizeLine(text, above, below)) return { counts: [], hasBareWords: below === '' };
  if (isCommentEdge(text, [above, below], isInHead)) return { counts: [], isComment: true };
  const unsized = text.replace(SIZE, (size) => (/[2-9]/.test(size) ? spaces(size) : size));
  const rest = unsized.replace(COUNT, spaces);
  const uncommented = rest.slice(0, endOfDrawing(rest)).trimEnd();
  const drawn = withoutName(uncommented, above, below);
  const isNamed = drawn !== uncommented;
  const neighbours = [above, below]
    .filter((line) => !isLabelLine(line) && !(COMMENT.test(line) && WORD.test(line)))
    .map((line) => line.replace(COUNT, spaces));
  // A line of counts may stand between names and their pieces.
  const isAboveCounts = neighbours.join('').trim() === '' && isCountLine(below) && !!lines[i + 2]?.text;
  const sure = [...unsized.matchAll(COUNT)];
  // A comment that held only a size or a count has nothing left but its mark. A `#` under another, or far from its count, is a cell.
  const isCell =
    drawn.trim() === '#' &&
    (above.includes('#') || (sure.length > 0 && (below === '' || /#\s\s/.test(text))));
  const isSpent = uncommented !== text && rest !== text && /^\s*[#;%]?$/.test(drawn) && !isCell;
  const isRow =
    drawn !== '' && !isSpent && !(isAboveCounts && INITIALS.test(drawn)) && !isWords(drawn, neighbours);
  const isLabel = isLabelLine(text);
  const numbers = isLabel || (isRow && !isNamed) ? [] : numbersIn(text);
  const counts = (sure.length > 0 ? sure : numbers).map(({ 0: whole, 1: after, 2: before, index }) => ({
    copies: Number(after ?? before),
    // Within a row, `2x` counts what follows it, and `x2` what precedes it.
    column: isRow && before ? index + whole.length : index,
    at,
    isSure: sure.length > 0,
    mayBeWords: sure.length > 0 && (/^X\d$/.test(whole) || /\p{L}{2} +\p{L}{2}/u.test(rest)),
  }));
  if (isRow) {
    const row = { text: drawn === text ? lines[i]!.text : drawn, at };
    return {
      row,
      counts,
      hasBareWords: isNamed,
      startsShape: isNamed && /^[^#█■]*[:)]|^\s*\d+\./.test(text),
    };
  }
  const isPlain = sure.length === 0 && !isLabel;
  const isComment = isPlain && /^\s*(?:[#;%]|\/\/|--\s)/.test(text);
  return { counts, isComment, hasBareWords: isPlain && !isComment && !RULE.test(text) };
}

/** A lone letter or digit, with or without a count. */
const isInitial = (text: string): boolean => /^\s*[\p{L}\p{N}]\s*$/u.test(text.replace(COUNT, ''));

/** Undefined is for an empty line. */
type Lines = (Line | undefined)[];

/** An `X` above a piece that is drawn with `X` looks like its first row. It is a name where most such initials plainly are. */
function withInitialsAsNames(read: Lines, lines: readonly Row[]): Lines {
  const heads = [...lines.keys()].filter(
    (i) =>
      read[i + 1] &&
      isInitial(lines[i]!.text) &&
      (!read[i - 1] || read[i - 1]!.isComment || isLabelLine(lines[i - 1]!.text)),
  );
  const doubtful = new Set(heads.filter((i) => read[i]!.row));
  if (2 * doubtful.size > heads.length) return read;
  return read.map((line, i) => (doubtful.has(i) ? { counts: line!.counts, hasBareWords: true } : line));
}

/** An initial with words above it, and no drawing to name, is a piece of one cell. A digit must also draw other cells. */
function withInitialsAsCells(read: Lines, lines: readonly Row[]): Lines {
  const marks = marksOf(read.flatMap((line) => line?.row ?? []));
  return read.map((line, i) => {
    const { text, at } = lines[i]!;
    if (!line || line.row || !read[i - 1] || read[i - 1]!.row || !isInitial(text)) return line;
    const isLast = !read[i + 1] || (!read[i + 2] && isCountLine(lines[i + 1]!.text));
    const mark = text.replace(COUNT, '').trim();
    if (!isLast || (/\d/.test(mark) && !marks.includes(mark))) return line;
    return { row: { text: mark, at }, counts: line.counts.filter(({ isSure }) => isSure) };
  });
}

function readLines(lines: readonly Row[]): Lines {
  let isInHead = true;
  const read = lines.map(({ text }, i) => {
    const line = text === '' ? undefined : readLine(lines, i, isInHead);
    isInHead &&= !line?.row;
    return line;
  });
  return withInitialsAsCells(withInitialsAsNames(read, lines), lines);
}

/**
 * The drawings of a file, and where its first bare words are. Words end a drawing, but a comment does so only where
 * words also head that drawing. `turnsComments` takes each comment the other way. Where nothing shows whether a count
 * between two drawings is for the lower or the upper, `blocks` has the one and `countedBelow` the other.
 */
export function blocksOf(
  lines: readonly Row[],
  turnsComments: boolean,
): { blocks: Block[]; countedBelow?: Block[]; wordsAt?: number } {
  const blocks: { rows: Row[]; counts: Count[]; hasHeading: boolean }[] = [];
  let open: (typeof blocks)[number] | undefined;
  /** The drawing that words follow with no empty line between. */
  let ended: typeof open;
  /** Counts on lines of their own, since the last drawing. */
  const waiting: Count[] = [];
  /** An empty line has come after them. */
  let isApart = false;
  /** Counts that are as near to the drawing above as to the one below, which is `blocks[next]`. */
  const between: { counts: Count[]; next: number }[] = [];
  let hasHeading = false;
  let wordsAt: number | undefined;
  for (const [i, line] of readLines(lines).entries()) {
    if (!line) {
      // A count under a piece, with nothing drawn after it, is that piece's.
      if (ended) ended.counts.push(...waiting.splice(0));
      [open, ended, hasHeading, isApart] = [undefined, undefined, false, waiting.length > 0];
      continue;
    }
    const { row, counts, isComment, hasBareWords, startsShape } = line;
    if (hasBareWords) wordsAt ??= lines[i]!.at;
    if (row) {
      if (!open && (ended || isApart)) between.push({ counts: waiting.splice(0), next: blocks.length });
      if (!open || startsShape) blocks.push((open = { rows: [], counts: [], hasHeading }));
      open.rows.push(row);
      open.counts.push(...waiting.splice(0), ...counts);
      [ended, isApart] = [open, false];
      // Nothing past the limits is read, so that a huge file is refused at once.
      if (blocks.length > MAX_PIECES + 1) break;
    } else {
      waiting.push(...counts.slice(0, MAX_PIECES - waiting.length));
      if (!open || !isComment || open.hasHeading !== turnsComments) [open, hasHeading] = [undefined, true];
    }
  }
  // A file whose last piece has its count below it has the others' below them too.
  const last = blocks.at(-1);
  last?.counts.push(...waiting);
  const areBelow = last?.counts.some(({ at, isSure }) => isSure && at > last.rows.at(-1)!.at);
  const areAbove = blocks.some(({ counts, rows }) =>
    counts.some(({ at, isSure }) => isSure && at < rows[0]!.at),
  );
  const counted = (isBelow: boolean): Block[] =>
    blocks.map((block, i) => {
      const near = between.filter(({ next }) => next === (isBelow ? i + 1 : i));
      return { ...block, counts: [...near.flatMap(({ counts }) => counts), ...block.counts] };
    });
  const isUnclear =
    !areBelow && !areAbove && between.some(({ counts }) => counts.some(({ isSure }) => isSure));
  return { blocks: counted(areBelow ?? false), countedBelow: isUnclear ? counted(true) : undefined, wordsAt };
}
