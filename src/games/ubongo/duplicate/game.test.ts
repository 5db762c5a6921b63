import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { replay, viewAt } from '../../../table/replay.ts';
import { started } from '../../../table/testing/test-table.ts';
import { duplicate } from './game.ts';
import { splitCard } from './highlight.ts';

/** Each card is solved in so many seconds, or given up for null. Gives the trial after each move. */
async function played(seconds, { secret = 'room', lag = 0 } = {}) {
  const here = await started(duplicate, ['ann'], { options: { cards: 3 }, secret, maxLag: 400 });
  for (const [card, time] of seconds.entries()) {
    await here.move(0, { type: 'next' });
    await here.wait(1000 * time);
    while (here.play().times.length === card)
      await here.move(0, time === null ? { type: 'give-up' } : duplicate.botMove(here.play()), lag);
  }
  return here.views.flatMap(({ play }) => play ?? []);
}
const cardsIn = (states) => [
  ...new Set(states.flatMap(({ card }) => (card ? JSON.stringify(card.puzzle) : []))),
];

it('deals the same cards from one secret, however they are played, and others from another', async () => {
  const cards = cardsIn(await played([1, 2, 3]));
  expect([cards.length, cardsIn(await played([null, 9, null]))]).toEqual([3, cards]);
  expect(cardsIn(await played([1, 2, 3], { secret: 'next door' }))).not.toEqual(cards);
});

it('takes a player’s lag off their time, but makes no time impossible', async () => {
  expect((await played([5, 0.25, 1.2], { lag: 300 })).at(-1).times).toEqual([4700, 250, 1100]);
});

it('finds the card that half of the room solved, or else the one whose times lie furthest apart', async () => {
  const room = (...sheets) => Promise.all(sheets.map((seconds) => played(seconds)));
  const tables = await room([1, 9, 2], [50, null, 2], [1, 4], [1, null, null], []);
  const puzzle = JSON.parse(cardsIn(tables[0])[1]);
  expect(splitCard(tables)).toEqual({ card: 1, puzzle, tried: 4, times: [4000, 9000], quickest: 2 });
  expect(splitCard(await room([1, 2, 3], [2, 3, 30]))).toMatchObject({ card: 2 });
  expect(splitCard(await room([1, 2, 3], []))).toBeNull();
});

it('replays a record of version 1', () => {
  const record = JSON.parse(readFileSync(new URL('fixtures/record-1.json', import.meta.url), 'utf8'));
  expect(viewAt(replay(record, [duplicate]))).toMatchObject({
    phase: 'over',
    play: { times: [5900, null, null] },
  });
});
