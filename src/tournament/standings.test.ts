import { expect, it } from 'vitest';
import { roundPoints } from './points.ts';
import { DUPLICATE, TABLES, testEvening } from './testing/test-evening.ts';

const marks = (...scores) => scores.map((score) => (score === null ? null : { score }));

it.each([
  [marks(9, 3), [100, 0]],
  [marks(5, 5, 1), [75, 75, 0]],
  [marks(2, 2, 2, 2), [50, 50, 50, 50]],
  [marks(0, null, null), [100, 0, 0]],
  [marks(null, null), [0, 0]],
])('gives a table of %j the points %j', (table, points) => {
  expect(roundPoints('tables', [table])).toEqual([points]);
});

it('ranks a duplicate round across the room, by cards and then by time', () => {
  const room = [
    { score: 4, time: 9000 },
    { score: 5, time: 90_000 },
    { score: 4, time: 8000 },
    { score: 4, time: 9000 },
    null,
  ];
  expect(
    roundPoints(
      'duplicate',
      room.map((mark) => [mark]),
    ).flat(),
  ).toEqual([37.5, 100, 75, 37.5, 0]);
});

function table(...rounds) {
  const evening = testEvening(rounds.map(() => DUPLICATE));
  evening.join(...Object.keys(rounds[0]));
  rounds.forEach(evening.play);
  return evening.view().standings.map(({ rank, name, points }) => `${rank} ${name} ${points}`);
}

it('breaks a tie by rounds won, then by the latest round, and else shares the place', () => {
  expect(table({ a: 3, b: 2, c: 1 }, { a: 1, b: 2, c: 3 })).toEqual(['1 c 100', '2 a 100', '3 b 100']);
  expect(table({ a: 1, b: 2, c: 2 }, { a: 0, b: 2, c: 2 })).toEqual(['1 b 150', '1 c 150', '3 a 0']);
});

it('takes thirds that were won in another order for equal', () => {
  const lines = table({ a: 4, b: 3, c: 2, d: 1 }, { a: 4, b: 2, c: 3, d: 1 }, { a: 4, b: 2, c: 2, d: 2 });
  expect(lines.slice(1, 3)).toEqual(['2 c 133.333333', '3 b 133.333333']);
});

it('tells where each player stood a round before', () => {
  const evening = testEvening([TABLES, TABLES]);
  evening.join('a', 'b', 'c');
  evening.play({ a: 3, b: 2, c: 1 });
  expect(evening.view().standings.map(({ before }) => before)).toEqual([undefined, undefined, undefined]);
  evening.play({ a: 1, b: 3, c: 2 });
  expect(evening.view().standings.map(({ name, before }) => name + before)).toEqual(['b2', 'a1', 'c3']);
});
