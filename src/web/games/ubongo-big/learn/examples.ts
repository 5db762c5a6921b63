import type { Face } from '../../../../games/ubongo-big/boards.ts';
import type { Layout } from '../../../../games/ubongo/card.ts';

const board = ['...#.', '..###', '#####', '###..'];

/** It has one solution, in which the L is flipped. */
export const EXAMPLE: Layout = { board, pieces: [31, 33, 34] };

/** Two of that area's six lists, with the faces of the die that pick them. */
export const LISTS: readonly { face: Face; puzzle: Layout }[] = [
  { face: 3, puzzle: EXAMPLE },
  { face: 6, puzzle: { board, pieces: [28, 37, 39] } },
];
