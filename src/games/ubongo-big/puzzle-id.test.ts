import { expect, it } from 'vitest';
import { makeBoards } from './boards.ts';
import { makeBoardId, parseBoardId } from './puzzle-id.ts';

it('rebuilds every puzzle of a box from its id', () => {
  const puzzles = makeBoards('ids').flatMap(({ easy, hard }) => [...easy.puzzles, ...hard.puzzles]);
  for (const { board, pieces } of puzzles)
    expect(parseBoardId(makeBoardId({ board, pieces }))).toEqual({ board, pieces });
});

it('keeps the meaning of a link, and refuses a piece beyond the twelve', () => {
  expect(parseBoardId('15427zw3566')).toEqual({
    board: ['...#.', '..###', '#####', '###..'],
    pieces: [31, 33, 34],
  });
  expect(parseBoardId('1447zs0hmf')).toBeNull();
});
