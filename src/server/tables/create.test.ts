import { describe, expect, it } from 'vitest';
import { dice } from '../../games/dice/game.ts';
import { ubongo } from '../../games/ubongo/game.ts';
import { createRematch, createTable, playNow } from './create.ts';
import { testServer } from './testing/test-server.ts';

describe('“Play now”', () => {
  async function withAnn(open) {
    const server = await testServer();
    const { code } = await open(server.services);
    await server.send(await server.registry.load(code), 'ann', { type: 'sit', name: 'Ann', entropy: '' });
    return { server, isOffered: async () => (await playNow(server.services, dice)).code === code };
  }

  it.each([
    [5000, true],
    [7500, false],
  ])('%i ms into another’s wait of 8 s joins them: %s', async (wait, joins) => {
    const { server, isOffered } = await withAnn((services) => playNow(services, dice));
    await server.clock.advance(wait);
    expect(await isOffered()).toBe(joins);
  });

  it.each([
    [{}, false],
    [{ startAt: 3 }, false],
    [{ startAt: 3, botsAfter: 600 }, false],
    [{ startAt: 3, botsAfter: 8 }, true],
    [{ startAt: 2 }, true],
  ])('goes to a public table with %j only if a game follows within seconds: %s', async (settings, joins) => {
    const { server, isOffered } = await withAnn((services) =>
      createTable(services, dice, { settings: { listed: true, ...settings } }),
    );
    expect(await server.store.listed(server.clock.now())).toHaveLength(1);
    expect(await isOffered()).toBe(joins);
  });
});

it('a rematch keeps each player’s handicap, and one that has expired is replaced, once', async () => {
  const server = await testServer();
  const loaded = await server.lobby(ubongo, { options: { handicap: ['master', 'easy'] } });
  for (const action of [{ type: 'reorder', key: 2, to: 0 }, { type: 'start' }, { type: 'resign' }]) {
    await server.send(loaded, 'ann', action);
  }
  const first = await createRematch(server.services, loaded.table, null);
  const [second, same] = await Promise.all(
    [1, 2].map(() => createRematch(server.services, loaded.table, first.code)),
  );
  expect([second.code === first.code, same]).toEqual([false, second]);
  expect((await server.registry.load(second.code)).table.view()).toMatchObject({
    seats: [{ name: 'bob' }, { name: 'ann', resigned: false }],
    options: { handicap: ['easy', 'master'] },
  });
});

describe('“Play now” with a level', () => {
  /** Each table has one player, who sat 100 ms after the one before. */
  async function waiting(...tables) {
    const server = await testServer();
    const codes = [];
    for (const [rating, more] of tables) {
      const { code } = await createTable(server.services, dice, {
        settings: { listed: true, startAt: 2, ...more },
      });
      const loaded = await server.registry.load(code);
      await server.send(loaded, code, { type: 'sit', name: 'Ann', entropy: '', rating });
      await server.clock.advance(100);
      codes.push(code);
    }
    return {
      server,
      choose: async (rating) => codes.indexOf((await playNow(server.services, dice, rating)).code),
    };
  }

  it('takes the nearest table, and then any other before it opens a new one', async () => {
    const { choose } = await waiting([20], [85], [70]);
    expect([await choose(72), await choose(72), await choose(72), await choose(72)]).toEqual([2, 1, 0, -1]);
  });

  it('takes the longest wait for a client that gives no level', async () => {
    expect(await (await waiting([20], [undefined])).choose(undefined)).toBe(0);
  });

  it('passes over no table that has waited 4 s', async () => {
    const { server, choose } = await waiting([20], [70]);
    await server.clock.advance(4000);
    expect(await choose(70)).toBe(0);
  });

  it('does not prefer a near table that would not start at once', async () => {
    expect(await (await waiting([20], [70, { startAt: 3, botsAfter: 8 }])).choose(70)).toBe(0);
  });

  it.each([
    [30, 1],
    [100, 3],
    [undefined, 2],
  ])('gives a lone player of level %s the bot %i', async (rating, level) => {
    const server = await testServer();
    const loaded = await server.registry.load((await playNow(server.services, dice, rating)).code);
    await server.send(loaded, 'ann', { type: 'sit', name: 'Ann', entropy: '', rating });
    await server.clock.advance(8100);
    expect(loaded.table.view().seats.map((seat) => seat.level)).toEqual([null, level]);
  });
});
