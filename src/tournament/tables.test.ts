import { expect, it } from 'vitest';
import { racing, solve, until } from '../games/ubongo-big/testing/racing.ts';
import { GAMES } from '../games/list.ts';
import { replay } from '../table/replay.ts';
import { playedTable } from './tables.ts';

it('credits a round of the big box to whoever solved the board, not to whoever moved the pawn', async () => {
  const here = await racing(['a', 'b'], { timer: 300 });
  await solve(here, 0);
  await here.send('b', { type: 'leave' });
  await until(here, 'taking');
  await here.send('b', { type: 'back' });
  await here.send('a', { type: 'leave' });
  await here.next();
  await here.move(1, { type: 'pawn', row: 1 });
  const { events, states } = replay(here.record(), GAMES);
  expect(events.slice(-2).map(({ move, by }) => [move.type, by])).toEqual([
    ['pawn', undefined],
    ['pawn', 'b'],
  ]);
  const { earned } = playedTable({ game: 'ubongo-big', format: 'tables' }, events, states);
  expect(earned).toEqual([[expect.any(Number)], [null]]);
});
