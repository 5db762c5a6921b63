// One way to read a puzzle file, and the choice among several: the pieces' areas must add up to the board's.
import { wording, type Wording } from '../../i18n/wording.ts';
import { countParts, MOTIONS, moved, ROTATIONS, trimmed } from '../../polyomino/grid.ts';
import { cellsOf, flip as mirror, type Shape } from '../../polyomino/shape.ts';
import { excerpt, InputError } from '../input-error.ts';

/** A shape, and where it starts in the file. */
export interface Drawn {
  readonly shape: Shape;
  readonly at: number;
}

/** These say what the file plainly means. */
const SURE = ['count', 'sideBySide', 'words', 'columnFirst', 'rowFirst'] as const;
/** These are taken only where they make the areas add up. */
type Guessed = 'board' | 'blank' | 'dots' | 'names' | 'number' | 'size' | 'spaces' | 'noCount' | 'allAcross';

/** Something that was not read in the usual way. */
export interface Note {
  readonly kind: (typeof SURE)[number] | Guessed;
  readonly at: number;
  /** For `blank`: the mark that stands for no cell. */
  readonly mark?: string;
}

export interface Reading {
  readonly board: Drawn;
  readonly pieces: readonly Drawn[];
  readonly notes: readonly Note[];
}

export interface Attempts {
  /** The readings of one round are equally likely. Making a round, or a reading, may throw an `InputError`. */
  readonly rounds: Iterator<readonly (() => Reading)[]>;
  /** The round whose first reading says best what is wrong with a file that cannot be read. */
  readonly blamed: number;
}

/** The line of a place in the file, counted from 1. */
export type LineOf = (at: number) => number;

export const areaOf = ({ shape }: Drawn): number => cellsOf(shape).length;

const surplusOf = ({ board, pieces }: Reading): number =>
  pieces.reduce((sum, piece) => sum + areaOf(piece), -areaOf(board));

/** A row of pieces above the board has the board's area too, and is no board for one piece. */
function fits(reading: Reading): boolean {
  const [board, piece, another] = [reading.board, ...reading.pieces]
    .slice(0, 3)
    .map(({ shape }) => countParts(shape));
  return surplusOf(reading) === 0 && (another !== undefined || board! <= piece!);
}

/** The same for two readings whose tilings match one for one, if need be in a mirror. */
function keyOf({ board, pieces }: Reading, flip: boolean): string {
  const anyWayUp = (shape: Shape): string =>
    (flip ? MOTIONS : ROTATIONS).map((motion) => moved(trimmed(shape).grid, motion).rows.join()).sort()[0]!;
  const seenIn = (view: (shape: Shape) => Shape): string =>
    [anyWayUp(view(board.shape)), ...pieces.map(({ shape }) => anyWayUp(view(shape))).sort()].join(' ');
  return [seenIn((shape) => shape), seenIn(mirror)].sort()[0]!;
}

function differ(one: Reading, other: Reading, flip: boolean): boolean {
  const drawn = ({ board, pieces }: Reading): string =>
    [board, ...pieces].map(({ shape }) => shape.join('/')).join();
  // Most readings that fit have the very same shapes, which is far quicker to see than their keys.
  return drawn(one) !== drawn(other) && keyOf(one, flip) !== keyOf(other, flip);
}

/** The first of each kind: a file that counts one piece counts the others too. */
export const mainNotes = ({ notes }: Reading): Note[] =>
  notes.filter((note) => notes.find(({ kind, mark }) => kind === note.kind && mark === note.mark) === note);

export const wordNote = ({ kind, at, mark = '' }: Note, lineOf: LineOf): Wording =>
  wording((t) => t.puzzleNotes[kind]({ line: String(lineOf(at)), mark: excerpt(mark) }));

/** Its notes, and each shape with its area and its line. */
function wordReading(reading: Reading, lineOf: LineOf): Wording {
  return wording(({ puzzleFile: t }, language) => {
    const [board, ...pieces] = [reading.board, ...reading.pieces].map((drawn) =>
      t.areaAt({ area: areaOf(drawn), line: String(lineOf(drawn.at)) }),
    );
    const notes = mainNotes(reading).map((note) => wordNote(note, lineOf)[language]);
    return [...notes, t.shapes({ board: board!, count: pieces.length, pieces: pieces.join(', ') })].join(' ');
  });
}

/**
 * The reading whose areas add up, from the first round that has one. Failing that, the first that guesses nothing, which
 * has no solution. It throws if two fit and differ, or if only a guess can read the file at all.
 */
export function chooseReading({ rounds, blamed }: Attempts, flip: boolean, lineOf: LineOf): Reading {
  const tried: Reading[] = [];
  let cause: InputError | undefined;
  function attempt<T>(work: () => T, isBlamed: boolean): T[] {
    try {
      return [work()];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (isBlamed) cause = error;
      return [];
    }
  }
  for (let round = 0; ; round++) {
    const [next] = attempt(() => rounds.next(), round === blamed);
    if (!next || next.done) break;
    const readings = next.value.flatMap((read, i) => attempt(read, round === blamed && i === 0));
    const [first, ...others] = readings.filter(fits);
    const second = first && others.find((other) => differ(first, other, flip));
    if (first && !second) return first;
    if (first && second) {
      const [one, other] = [wordReading(first, lineOf), wordReading(second, lineOf)];
      throw new InputError(
        wording((t, language) => t.puzzleFile.twoReadings({ one: one[language], other: other[language] })),
      );
    }
    tried.push(...readings);
  }
  const sure = tried.find(({ notes }) => notes.every(({ kind }) => SURE.some((one) => one === kind)));
  if (sure) return sure;
  throw refusal(tried, cause, lineOf);
}

/** `error` is why the likeliest reading failed, if it did. */
function refusal(guesses: readonly Reading[], error: InputError | undefined, lineOf: LineOf): InputError {
  const [nearest] = guesses.toSorted((a, b) => Math.abs(surplusOf(a)) - Math.abs(surplusOf(b)));
  if (!nearest) return error!;
  const read = wordReading(nearest, lineOf);
  const whole = wording((t, language) =>
    [error?.wording[language as 'en'], t.puzzleFile.noFit({ reading: read[language] })].join(' ').trim(),
  );
  return Object.assign(new InputError(whole), { line: error?.line });
}
