import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { replay, viewAt } from '../../table/replay.ts';
import { started } from '../../table/testing/test-table.ts';
import { playCard } from '../ubongo/testing/trial-player.ts';
import { bigDuplicate } from './duplicate.ts';

/** Each board is solved in so many milliseconds, or given up for null. */
async function puzzlesOf(times, secret = 'room') {
  const here = await started(bigDuplicate, ['ann'], { options: { cards: 3, side: 'hard' }, secret });
  const puzzles = [];
  for (const time of times) puzzles.push((await playCard(here, time)).puzzle);
  expect(here.view()).toMatchObject({ phase: 'over', play: { times } });
  return puzzles;
}

it('deals the same boards and lists from one secret, however they are played, and others from another', async () => {
  const puzzles = await puzzlesOf([4000, 5000, 6000]);
  expect(puzzles.map(({ pieces }) => pieces.filter((piece) => piece >= 28).length)).toEqual([4, 4, 4]);
  expect(new Set(puzzles.map(({ board }) => board.join())).size).toBe(3);
  expect(await puzzlesOf([null, 9000, null])).toEqual(puzzles);
  expect(await puzzlesOf([4000, 5000, 6000], 'next door')).not.toEqual(puzzles);
});

it('replays a record of version 1', () => {
  const record = JSON.parse(readFileSync(new URL('fixtures/duplicate-1.json', import.meta.url), 'utf8'));
  expect(viewAt(replay(record, [bigDuplicate]))).toMatchObject({
    phase: 'over',
    play: { times: [14_500, null, 31_000] },
  });
});
