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
