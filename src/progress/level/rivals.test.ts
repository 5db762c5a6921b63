import { expect, it } from 'vitest';
import { rivalsOf } from './rivals.ts';

const seat = (name, owner, score, more = {}) => ({
  name,
  owner,
  score,
  level: null,
  resigned: false,
  ...more,
});
const scores = (...games) =>
  rivalsOf(games.map((seats, endedAt) => ({ endedAt, seat: 0, seats, winners: [0] })).reverse()).map(
    ({ name, ahead, behind, tied }) => `${name} ${ahead}-${behind}-${tied}`,
  );

it('scores each rival by who finished ahead, people before bots', () => {
  const bot = (score) => seat('Pixel', null, score, { level: 1 });
  const [me, bob, cy] = ['Me', 'Bob', 'Cy'].map((name) => (score) => seat(name, 'local', score));
  expect(scores([me(5), bot(9), bob(3), cy(5)], [me(5), bot(1), bob(7)], [me(2), bot(1)], [me(9)])).toEqual([
    'Bob 1-1-0',
    'Cy 0-0-1',
    'Pixel 2-1-0',
  ]);
});

it('knows a friend on another device or under a new name, and puts whoever resigns behind', () => {
  const me = seat('Me', 'mine', 5);
  const games = [
    seat('Léa', 'phone', 1),
    seat('léa', 'laptop', 9),
    seat('Lili', 'phone', 9, { resigned: true }),
  ];
  expect(scores(...games.map((friend) => [me, friend]))).toEqual(['Lili 2-1-0']);
});
