// A solution in the order in which a person can find it, each step with its reason. The first unlocks the card.
import { cellsOf, shapeOf, type Cell } from '../../polyomino/shape.ts';
import { cellsUnder, remainder, type Layout, type Placement } from './card.ts';
import { difficultyOf } from './difficulty.ts';
import { posesOf } from './pieces.ts';

/**
 * From the easiest to see:
 * - `onlyFit`: nothing else covers the spot.
 * - `onlyPlace`: the piece fits nowhere else.
 * - `othersLeaveGaps`: every other way to cover the spot leaves a cell that nothing can cover.
 * - `fewestWays`: several ways look right, and no cell has fewer.
 */
const REASONS = ['onlyFit', 'onlyPlace', 'othersLeaveGaps', 'fewestWays'] as const;

export interface Step {
  readonly placement: Placement;
  readonly reason: (typeof REASONS)[number];
  /** A cell under the piece, which the reason is about. */
  readonly spot: Cell;
  /** The ways to cover the spot that leave no gap, with this one. */
  readonly ways: number;
}

const keyOf = (cells: readonly Cell[]): string => cells.map(({ x, y }) => `${x},${y}`).join(' ');

/** Every different way to lay each piece inside the area. */
export function fitsOf({ board, pieces }: Layout): Placement[] {
  const white = cellsOf(board);
  return pieces.flatMap((piece) =>
    posesOf(piece).flatMap((pose) => {
      const first = cellsUnder({ piece, ...pose, x: 0, y: 0 })[0]!;
      return white
        .map(({ x, y }) => ({ piece, ...pose, x: x - first.x, y: y - first.y }))
        .filter((fit) => cellsUnder(fit).every(({ x, y }) => board[y]?.[x] === '#'));
    }),
  );
}

/** The cells that no other piece could cover once this one is laid. */
export function gapsAfter(puzzle: Layout, placement: Placement): Cell[] {
  const left = remainder(puzzle, [placement])!;
  const reached = new Set(fitsOf(left).flatMap((fit) => cellsUnder(fit).map((cell) => keyOf([cell]))));
  return cellsOf(left.board).filter((cell) => !reached.has(keyOf([cell])));
}

export const freeNeighbours = ({ board }: Pick<Layout, 'board'>, { x, y }: Cell): number =>
  [board[y - 1]?.[x], board[y + 1]?.[x], board[y]?.[x - 1], board[y]?.[x + 1]].filter((cell) => cell === '#')
    .length;

function clearestStep(puzzle: Layout, solution: readonly Placement[]): Step {
  const fits = fitsOf(puzzle);
  // Two pieces of one shape on the same cells are one way.
  const ways = [...new Map(fits.map((fit) => [keyOf(cellsUnder(fit)), fit])).values()].map((fit) => ({
    cells: cellsUnder(fit),
    isSound: gapsAfter(puzzle, fit).length === 0,
  }));
  const ranked = solution.flatMap((placement) => {
    const places = fits.filter(({ piece }) => piece === placement.piece).length;
    const left = remainder(puzzle, [placement])!;
    const rest = left.pieces.length > 0 ? difficultyOf({ ...left, board: shapeOf(cellsOf(left.board)) })! : 0;
    return cellsUnder(placement).map((spot) => {
      const over = ways.filter(({ cells }) => cells.some(({ x, y }) => x === spot.x && y === spot.y));
      const sound = over.filter(({ isSound }) => isSound).length;
      const reason = [over.length === 1, places === 1, sound === 1, true].indexOf(true);
      const rank = [reason, sound, freeNeighbours(puzzle, spot), rest, over.length];
      return { step: { placement, reason: REASONS[reason]!, spot, ways: sound }, rank };
    });
  });
  ranked.sort((a, b) => a.rank.map((value, i) => value - b.rank[i]!).find(Boolean) ?? 0);
  return ranked[0]!.step;
}

/** The placements of a solution, each chosen as the clearest once those before it are laid. */
export function stepsOf(puzzle: Layout, solution: readonly Placement[]): Step[] {
  if (solution.length === 0) return [];
  const step = clearestStep(puzzle, solution);
  const rest = solution.filter((placement) => placement !== step.placement);
  return [step, ...stepsOf(remainder(puzzle, [step.placement])!, rest)];
}
