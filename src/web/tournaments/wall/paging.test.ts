import { expect, it } from 'vitest';
import { pagingOf } from './paging.ts';

const ROOM = { width: 40, height: 20 };
const ROW = { width: 20, height: 2 };

it('enlarges a short list as far as its room and its limit allow', () => {
  expect(pagingOf(8, ROOM, ROW, 2)).toEqual({ columns: 1, rows: 8, scale: 1.25, pages: 1 });
  expect(pagingOf(2, ROOM, ROW, 1.5)).toEqual({ columns: 1, rows: 2, scale: 1.5, pages: 1 });
});

it('shares a long list evenly, so that the last page does not hold one player alone', () => {
  expect(pagingOf(21, ROOM, ROW, 2)).toMatchObject({ columns: 2, rows: 6, pages: 2 });
});

it('shows everyone once, within the room, never shrunk and with no empty page, from 1 to 200', () => {
  for (const cell of [ROW, { width: 5, height: 3.6 }, { width: 11, height: 8.9 }]) {
    for (let count = 1; count <= 200; count++) {
      const { columns, rows, scale, pages } = pagingOf(count, ROOM, cell, 2);
      expect(Math.ceil(count / (columns * rows))).toBe(pages);
      expect(scale).toBeGreaterThanOrEqual(1);
      expect(columns * cell.width * scale).toBeLessThan(ROOM.width + 1e-9);
      expect(rows * cell.height * scale).toBeLessThan(ROOM.height + 1e-9);
    }
  }
});

it('has one page for an empty list, and shrinks only a cell that is larger than the room', () => {
  expect(pagingOf(0, ROOM, ROW, 1).pages).toBe(1);
  expect(pagingOf(3, { width: 10, height: 2 }, ROW, 2)).toEqual({
    columns: 1,
    rows: 1,
    scale: 0.5,
    pages: 3,
  });
});
