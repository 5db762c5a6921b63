import { expect, it } from 'vitest';
import { ALL_GAMES } from '../../games/list.ts';
import { bigDuplicate } from '../../games/ubongo-big/duplicate.ts';
import { racing, solve, until } from '../../games/ubongo-big/testing/racing.ts';
import { playCard } from '../../games/ubongo/testing/trial-player.ts';
import { replay } from '../../table/replay.ts';
import { started } from '../../table/testing/test-table.ts';
import { resultOf } from '../result.ts';
import { measureOf } from './measures.ts';
import { boardsOf } from './timed-boards.ts';
import { boardKindsOf } from './ubongo-big.ts';

async function read(here) {
  while (here.view().phase === 'playing') await here.next();
  const checked = replay(here.record(), ALL_GAMES);
  return boardsOf(checked, resultOf(checked, 0));
}
const outcomes = ({ cards }) => cards.map(({ time, isSolved }) => [time, isSolved]);
const touch = (here) => here.move(0, { type: 'take', piece: here.play().round.racers[0].puzzle.pieces[0] });

it('reads times across both runs of the sand, but no board with an outage and none that was never touched', async () => {
  const here = await racing(['Ann', 'Bob'], { gems: 'bag' }, { settings: { clock: null } });
  const rounds = [
    () => here.wait(70_000).then(() => solve(here, 0)),
    () => touch(here).then(() => solve(here, 1)),
    () => touch(here),
    () => here.table.notify({ type: 'outage' }).then(() => solve(here, 0)),
  ];
  for (const play of rounds) {
    await until(here, 'racing');
    await play();
    await until(here, 'ready');
  }
  expect(outcomes(await read(here))).toEqual([
    [70_000, true],
    [60_000, false],
    [120_000, false],
  ]);
});

it('gives the last board of a solo run only the sand that was left', async () => {
  const here = await racing(['Ann'], { timer: 60 });
  await here.wait(20_000);
  await solve(here, 0);
  await until(here, 'racing');
  const { round, sand } = here.play();
  await touch(here);
  expect(outcomes(await read(here))).toEqual([
    [20_000, true],
    [sand.until - round.since, false],
  ]);
});

it('reads a duplicate round, with the pieces that the die picked', async () => {
  const here = await started(bigDuplicate, ['Ann'], { options: { cards: 1, side: 'hard' } });
  const { pieces, difficulty } = (await playCard(here, 9000)).puzzle;
  expect((await read(here)).cards).toEqual([
    { list: pieces, pieces: 4, difficulty, time: 9000, isSolved: true },
  ]);
});

const board = (list, time) => ({ list, pieces: 3, difficulty: 24, time, isSolved: true });
const games = (...cards) => new Map([['a.1', { at: 1, cards: [...cards, ...cards, ...cards] }]]);

it('keeps a level of its own, which is 20 higher for a player who is twice as fast', () => {
  const { kind, levels } = measureOf('ubongo-big');
  const [slow, quick] = [40_000, 20_000].map(
    (time) => levels(games(...Array(4).fill(board([28, 29, 30], time))))[0],
  );
  expect(kind.prefix).not.toBe(measureOf('ubongo').kind.prefix);
  expect(Math.abs(quick.rating - slow.rating - 20)).toBeLessThanOrEqual(1);
});

it('finds the piece that the slow boards share', () => {
  const played = games(
    board([28, 29, 39], 50_000),
    board([30, 31, 39], 50_000),
    board([28, 30, 32], 9000),
    board([29, 31, 32], 9000),
  );
  expect(boardKindsOf(played)[0]).toMatchObject({ piece: 39, pieces: 3, count: 6, failed: 0 });
});
