import { expect, it } from 'vitest';
import { replay, viewAt } from '../../table/replay.ts';
import { inLobby } from '../../table/testing/test-table.ts';
import { ubongo } from './game.ts';

/** A number is a person's rating, and `{ level }` a bot. */
async function startedWith(options, players) {
  const here = await inLobby(ubongo, [], { options });
  for (const [i, player] of players.entries()) {
    if (player?.level) await here.send('p0', { type: 'add-bot', ...player });
    else await here.send(`p${i}`, { type: 'sit', name: `P${i}`, entropy: '', rating: player });
  }
  await here.send('p0', { type: 'start' });
  return here;
}

// Each side takes about twice as long as the one before, and 20 more is twice as fast.
it.each([
  ['easy', [10, 30, 50, 95], ['easy', 'hard', 'expert', 'master']],
  ['hard', [70, 50, undefined], ['expert', 'hard', 'hard']],
  ['easy', [{ level: 3 }, 40].reverse(), ['easy', 'hard']],
  ['easy', [50, 55], []],
  ['easy', [undefined, undefined], []],
])('from the %s side, evens out %j', async (side, players, handicap) => {
  const here = await startedWith({ side, autoHandicap: true, handicap: ['master'] }, players);
  expect(here.play().options.handicap).toEqual(handicap);
  expect(here.log.at(-1)).toMatchObject({ type: 'start', options: { handicap } });
  expect(viewAt(replay(here.record(), [ubongo])).play.options.handicap).toEqual(handicap);
});

it('leaves the options alone unless it is asked', async () => {
  const here = await startedWith({ handicap: ['hard'] }, [10, 90]);
  expect(here.play().options.handicap).toEqual(['hard']);
  expect(here.log.at(-1)).not.toHaveProperty('options');
});

it('brings matched bots to the people’s level, at which 20 less is twice as slow', async () => {
  async function firstTake(ratings) {
    const here = await startedWith({ botRating: 99, timer: 'none' }, [...ratings, { level: 1 }]);
    for (const [seat, colour] of ['red', 'blue'].entries())
      await here.send(`p${seat}`, { type: 'move', seat, move: { type: 'draw', colour } });
    while (here.play().round.phase !== 'racing') await here.next();
    return here.table.wakeAt - here.now();
  }
  expect((await firstTake([10, 30])) / (await firstTake([40, undefined]))).toBeCloseTo(2, 2);
});
