// The search for any puzzle, with or without WebAssembly: exact cover, taking first the cell that the fewest moves
// can cover. Its items are the board's cells, then the kinds of piece.
import { cellsIn, placesOn } from './grid.ts';
import type { Move, Problem } from './puzzle.ts';
import { type Purpose, type Search, type Share, sharingDepth } from './search.ts';

const WORK_PER_SLICE = 200_000;

/** Lists of whole numbers, end to end. List `i` runs from `starts[i]` to `starts[i + 1]`. */
interface Lists {
  readonly starts: Int32Array;
  readonly values: Int32Array;
}

function itemsOfMoves({ board, kinds }: Problem, moves: readonly Move[]): Lists {
  const { width, rows } = board;
  const offsets = new Map(
    kinds.flatMap(({ poses }) => poses).map((grid) => [grid, cellsIn(grid).map(({ x, y }) => y * width + x)]),
  );
  const starts = new Int32Array(moves.length + 1);
  const values = new Int32Array(moves.reduce((sum, { kind }) => sum + kind.area + 1, 0));
  let end = 0;
  moves.forEach(({ grid, x, y, kind }, move) => {
    for (const offset of offsets.get(grid)!) values[end++] = y * width + x + offset;
    values[end++] = width * rows.length + kinds.indexOf(kind);
    starts[move + 1] = end;
  });
  return { starts, values };
}

function inverse(lists: Lists, sizes: Int32Array): Lists {
  const starts = new Int32Array(sizes.length + 1);
  sizes.forEach((size, item) => (starts[item + 1] = starts[item]! + size));
  const ends = starts.slice();
  const values = new Int32Array(lists.values.length);
  for (let list = 0, i = 0; i < values.length; i++) {
    if (i === lists.starts[list + 1]) list++;
    values[ends[lists.values[i]!]!++] = list;
  }
  return { starts, values };
}

/** An item being covered: its moves, how many have been tried, and how many moves were ruled out before. */
interface Level {
  readonly moves: readonly number[];
  tried: number;
  readonly ruledOut: number;
}

export function openCover(problem: Problem, purpose: Purpose, share: Share): Search {
  const { board, kinds, pieceCount } = problem;
  const moves: Move[] = kinds.flatMap((kind) =>
    kind.poses.flatMap((pose) => placesOn(board, pose).map(({ grid, x, y }) => ({ grid, x, y, kind }))),
  );
  const cells = board.width * board.rows.length;
  /** How many more times each item is to be covered. */
  const wanted = new Int32Array(cells + kinds.length);
  for (const { x, y } of cellsIn(board)) wanted[y * board.width + x] = 1;
  kinds.forEach(({ pieces }, i) => (wanted[cells + i] = pieces.length));
  const items = itemsOfMoves(problem, moves);
  /** How many possible moves cover each item. */
  const options = new Int32Array(wanted.length);
  for (const item of items.values) options[item]!++;
  const covering = inverse(items, options);
  const isOut = new Uint8Array(moves.length);
  const trail = new Int32Array(moves.length);
  let [ruledOut, work, tilings, jobs] = [0, 0, 0, 0];

  function tally(move: number, counts: Int32Array, change: number): void {
    const [start, end] = [items.starts[move]!, items.starts[move + 1]!];
    for (let i = start; i < end; i++) counts[items.values[i]!]! += change;
    work += end - start;
  }

  function lay(move: number): void {
    for (let i = items.starts[move]!; i < items.starts[move + 1]!; i++) {
      const item = items.values[i]!;
      if (--wanted[item]! > 0) continue;
      for (let j = covering.starts[item]!; options[item]! > 0; j++, work++) {
        const rival = covering.values[j]!;
        if (isOut[rival]) continue;
        isOut[rival] = 1;
        trail[ruledOut++] = rival;
        tally(rival, options, -1);
      }
    }
  }

  function takeBack(level: Level): void {
    tally(level.moves[level.tried - 1]!, wanted, 1);
    while (ruledOut > level.ruledOut) {
      const rival = trail[--ruledOut]!;
      isOut[rival] = 0;
      tally(rival, options, 1);
    }
  }

  function nextLevel(): Level {
    let [tightest, fewest] = [0, moves.length + 1];
    for (let item = 0; item < wanted.length; item++) {
      if (options[item]! < wanted[item]!) return { moves: [], tried: 0, ruledOut };
      // Choosing among the places of a kind that has several pieces left would find each tiling several times.
      if (wanted[item] === 1 && options[item]! < fewest) [tightest, fewest] = [item, options[item]!];
    }
    const possible: number[] = [];
    for (let i = covering.starts[tightest]!; possible.length < fewest; i++) {
      if (!isOut[covering.values[i]!]) possible.push(covering.values[i]!);
    }
    work += wanted.length;
    return { moves: possible, tried: 0, ruledOut };
  }

  const levels = [nextLevel()];
  const shareAt = Math.max(1, sharingDepth(pieceCount));
  return {
    advance() {
      for (work = 0; work < WORK_PER_SLICE;) {
        const level = levels.at(-1);
        if (!level) return 'done';
        if (level.tried > 0) takeBack(level);
        if (level.tried === level.moves.length) {
          levels.pop();
          continue;
        }
        lay(level.moves[level.tried++]!);
        if (levels.length === shareAt && jobs++ % share.count !== share.index) continue;
        if (levels.length < pieceCount) levels.push(nextLevel());
        else if (++tilings && purpose === 'listing') return 'found';
      }
      return 'paused';
    },
    tilings: () => tilings,
    fraction: () =>
      levels.reduceRight((rest, { moves, tried }) => tried && (tried - 1 + rest) / moves.length, 0),
    moves: () => levels.map((level) => moves[level.moves[level.tried - 1]!]!),
    close: () => undefined,
  };
}
