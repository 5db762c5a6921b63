import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dice } from '../games/dice/game.ts';
import { replay } from './replay.ts';
import { inLobby, started } from './testing/test-table.ts';

const WORN = { refused: 'too-many-changes' };
const sit = (name) => ({ type: 'sit', name, entropy: '' });
const configure = (here) => ({ type: 'configure', options: {}, settings: here.table.state.settings });

/** Ann's lobby, as a release with no cap would have stored it after this many events. */
async function lobbyOf(length, settings = {}) {
  const here = await inLobby(dice, ['ann'], { settings });
  while (here.log.length < length)
    here.log.push({ n: here.log.length + 1, at: here.now(), by: 'ann', ...configure(here) });
  await here.restart(0);
  return here;
}

describe('a lobby', () => {
  it('takes 300 changes, and then still seats friends, lets them leave, and starts', async () => {
    const here = await lobbyOf(299);
    expect(await here.send('ann', configure(here))).toEqual({ n: 300 });
    for (const action of [configure(here), { type: 'reorder', key: 1, to: 0 }, sit('Anna')])
      expect(await here.send('ann', action)).toEqual(WORN);
    await here.send('bob', sit('bob'));
    await here.send('cat', sit('cat'));
    await here.send('cat', { type: 'leave' });
    await here.send('ann', { type: 'add-bot', level: 1 });
    await here.send('ann', { type: 'start' });
    const { phase, seats } = here.view();
    expect([phase, seats.map(({ name }) => name)]).toEqual(['playing', ['ann', 'bob', 'Pixel']]);
  });

  it('that seats nobody new is still filled by its bots', async () => {
    const here = await lobbyOf(400, { startAt: 2, botsAfter: 8 });
    expect(await here.send('bob', sit('bob'))).toEqual(WORN);
    await here.wait(8000);
    expect(here.view().phase).toBe('playing');
  });

  it.each([
    [
      'sits and leaves',
      async (here) => (await here.send('bob', { type: 'leave' }), here.send('bob', sit('bob'))),
    ],
    [
      'comes and goes',
      async ({ table }) => (
        await table.notify({ type: 'away', player: 'bob' }),
        table.notify({ type: 'here', player: 'bob' })
      ),
    ],
  ])('stays open to the others when one guest %s for ever, across restarts', async (_, cycle) => {
    const here = await inLobby(dice, ['ann', 'bob']);
    for (let time = 0; time < 300; time++) {
      await cycle(here);
      if (time % 30 === 0) await here.restart(0);
    }
    expect(await cycle(here)).toEqual(WORN);
    expect(await here.send('cat', sit('cat'))).toEqual({ n: 103 });
    expect(await here.send('ann', configure(here))).toEqual({ n: 104 });
  });

  it('stops growing whatever anyone does, and can then be left', async () => {
    const player = fc.constantFrom('ann', 'bob', 'cat', 'dan');
    const kinds = ['sit', 'guest', 'leave', 'add-bot', 'remove', 'readmit', 'reorder', 'away', 'here'];
    const steps = fc.array(fc.tuple(player, fc.constantFrom(...kinds), fc.nat(7)), {
      minLength: 40,
      maxLength: 60,
    });
    const rule = fc.asyncProperty(steps, fc.constantFrom(290, 390, 490), async (cycle, length) => {
      const here = await lobbyOf(length);
      for (const [by, type, seat] of Array(60).fill(cycle).flat()) {
        const { occupants, removed } = here.table.state;
        const key = (type === 'readmit' ? removed[0] : occupants[seat % occupants.length])?.key ?? 0;
        if (type === 'away' || type === 'here') await here.table.notify({ type, player: by });
        else if (type === 'sit' || type === 'guest')
          await here.send(by, { ...sit(by), guest: type === 'guest' });
        else await here.send(by, { type, key, to: 0, level: 1 });
      }
      for (const { owner } of here.table.state.occupants)
        if (owner) await here.send(owner, { type: 'leave' });
      expect(here.view().seats.filter(({ owner }) => owner)).toEqual([]);
      expect(here.log.length).toBeLessThanOrEqual(530);
    });
    await fc.assert(rule, { seed: 16, numRuns: 20 });
  });

  it('of 20,000 events can be left, but not started', async () => {
    const here = await lobbyOf(20_000);
    expect(await here.send('ann', { type: 'start' })).toEqual({ refused: 'too-many-moves' });
    expect(await here.send('ann', { type: 'leave' })).toEqual({ n: 20_001 });
  });

  it('that is longer than the cap keeps its record', async () => {
    expect(replay((await lobbyOf(600)).record(), [dice]).states).toHaveLength(600);
  });
});

it('lets no player fill a game’s log by leaving and coming back', async () => {
  const here = await started(dice, ['ann', 'bob']);
  const { length } = here.log;
  for (const type of Array(300).fill(['leave', 'back']).flat()) await here.send('bob', { type });
  expect(here.log.length - length).toBe(400);
  expect(await here.send('bob', { type: 'resign' })).toHaveProperty('n');
});
