// The 36 boards that a seed names. docs/big-box.md says how they are made.
import type { Shape } from '../../polyomino/shape.ts';
import { pick, seededRandom, shuffled } from '../../table/random.ts';
import type { Puzzle } from '../ubongo/card.ts';
import AREAS from './areas.json' with { type: 'json' };
import { LEVELS, listsCovering, puzzleAt } from './lists.ts';
import type { Side } from './side.ts';

export const BOARDS = 36;
export const FACES = [1, 2, 3, 4, 5, 6] as const;
export type Face = (typeof FACES)[number];

export interface BoardSide {
  readonly board: Shape;
  /** A puzzle on that area for each face of the die, from 1 to 6. */
  readonly puzzles: readonly Puzzle[];
}

export type Board = Readonly<Record<Side, BoardSide>>;

/** One side of a board, with the puzzles of these faces alone. */
function dealSide(seed: string, index: number, side: Side, faces: readonly Face[]): BoardSide {
  const areas = AREAS[side].split(' ');
  const random = seededRandom(`${seed}/${side}`);
  for (let earlier = 0; earlier < index; earlier++) areas.splice(random.below(areas.length), 1);
  const waysUp = pick(areas, random).split(',');
  const area = parseInt(pick(waysUp, seededRandom(`${seed}/${side}/${index}`)), 36);
  const lists = listsCovering(area, side);
  // One order for the whole box, so that a face is as hard on every board.
  const levels = shuffled(LEVELS[side], seededRandom(`${seed}/faces`));
  const puzzles = faces.map((face) => {
    const order = shuffled(lists, seededRandom(`${seed}/${side}/${index}/${face}`));
    return puzzleAt(area, order, levels[face - 1]!)!;
  });
  return { board: puzzles[0]!.board, puzzles };
}

/** The puzzle that a face of the die picks, on one side of board `index` (from 0) of the box that `seed` names. */
export function dealBoardPuzzle(seed: string, index: number, side: Side, face: Face): Puzzle {
  if (!Number.isInteger(index) || index < 0 || index >= BOARDS)
    throw new RangeError(`A board's number is from 0 to ${BOARDS - 1}.`);
  return dealSide(seed, index, side, [face]).puzzles[0]!;
}

export const makeBoards = (seed: string): Board[] =>
  Array.from({ length: BOARDS }, (_, index) => ({
    easy: dealSide(seed, index, 'easy', FACES),
    hard: dealSide(seed, index, 'hard', FACES),
  }));
