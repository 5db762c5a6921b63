import { describe, expect, it, vi } from 'vitest';
import { TableRegistry } from './registry.ts';
import { testServer } from './testing/test-server.ts';

const HOUR = 3_600_000;

/** Checks now, and after each of so many seconds. */
async function checkFor({ upkeep, clock }, seconds) {
  for (let second = 0; second <= seconds; second++) {
    await clock.advance(second === 0 ? 0 : 1000);
    await upkeep.checkPresence();
  }
  await clock.advance(0);
}

const away = ({ table }) => table.view().seats.map((seat) => seat.away);

describe('a player with no socket', () => {
  it.each([
    ['slowGame', 10],
    ['lobby', 20],
  ])('in a %s is away after %i s, and back on connecting', async (kind, grace) => {
    const server = await testServer();
    const loaded = await server[kind]();
    loaded.presence.disconnect('ann');
    await checkFor(server, grace - 1);
    expect(away(loaded)).toEqual([false, false]);
    await checkFor(server, 1);
    expect(away(loaded)).toEqual([true, false]);
    loaded.presence.connect('ann');
    await server.clock.advance(0);
    expect(away(loaded)).toEqual([false, false]);
  });

  it('gets the whole grace again after each return', async () => {
    const server = await testServer();
    const loaded = await server.slowGame();
    for (let times = 0; times < 2; times++) {
      loaded.presence.disconnect('ann');
      await checkFor(server, 9);
      expect(away(loaded)).toEqual([false, false]);
      loaded.presence.connect('ann');
    }
  });

  it('is not away while on another server, where they are looked for twice in each grace', async () => {
    const presentAt = vi.fn(async (codes) => codes.map((code) => ({ code, player: 'ann' })));
    const server = await testServer({ presentAt });
    const loaded = await server.slowGame();
    loaded.presence.disconnect('ann');
    await checkFor(server, 29);
    expect(away(loaded)).toEqual([false, false]);
    expect(presentAt.mock.calls.filter(([codes]) => codes.length > 0)).toHaveLength(6);
  });
});

it('a player stays present until the last of their sockets closes', async () => {
  const setPresent = vi.fn();
  const server = await testServer({ setPresent });
  const loaded = await server.slowGame();
  setPresent.mockClear();
  loaded.presence.connect('ann');
  loaded.presence.disconnect('ann');
  await checkFor(server, 30);
  expect([away(loaded), setPresent.mock.calls]).toEqual([[false, false], []]);
  loaded.presence.disconnect('ann');
  expect(setPresent.mock.calls).toEqual([[loaded.code, 'ann', false]]);
});

describe('a table with no socket', () => {
  const leave = ({ presence }) => ['ann', 'bob'].forEach((player) => presence.disconnect(player));

  it('leaves memory once its players are marked away, and comes back the same', async () => {
    const server = await testServer();
    const loaded = await server.slowGame();
    leave(loaded);
    await checkFor(server, 9);
    expect(server.registry.size).toBe(1);
    await checkFor(server, 2);
    expect([server.registry.size, away(loaded)]).toEqual([0, [true, true]]);
    expect((await server.registry.load(loaded.code)).table.view()).toEqual(loaded.table.view());
  });

  it.each([
    ['stays while its sand runs', [], 1],
    ['leaves its sand to the server that has its players', ['ann', 'bob'], 0],
  ])('%s', async (_, elsewhere, size) => {
    const presentAt = async (codes) => codes.flatMap((code) => elsewhere.map((player) => ({ code, player })));
    const server = await testServer({ presentAt });
    leave(await server.race());
    await checkFor(server, 20);
    expect(server.registry.size).toBe(size);
  });
});

it('a table that no server runs is loaded a second after it was due, once', async () => {
  const server = await testServer();
  const { code, table } = await server.race();
  await server.registry.close();
  server.clock.jump(table.wakeAt + 1000 - server.clock.now());
  await server.upkeep.loadOrphans();
  expect(server.registry.size).toBe(0);
  server.clock.jump(1);
  const [loaded] = await Promise.all([server.registry.load(code), server.upkeep.loadOrphans()]);
  expect([server.registry.peek(code) === loaded, server.clock.timers]).toEqual([true, 1]);
  await server.registry.close();
  await server.upkeep.loadOrphans();
  await server.clock.advance(0);
  expect(await server.eventsAfter(code, table.state.n)).toEqual(['time']);
});

it('a copy catches up with an event that nobody announced', async () => {
  const server = await testServer();
  const { code, table } = await server.lobby();
  await server.send(await new TableRegistry(server.services).load(code), 'bob', { type: 'leave' });
  expect(table.view().seats).toHaveLength(2);
  await server.upkeep.catchUp(vi.fn());
  expect(table.view().seats).toHaveLength(1);
});

it('a lobby is deleted after a day and a game after its retention, and their sockets are sent away', async () => {
  const server = await testServer();
  const [game, lobby] = [await server.slowGame(), await server.lobby()];
  async function deletedAfter(time, retentionDays) {
    const codes = [];
    server.clock.jump(time);
    await server.upkeep.deleteExpired(retentionDays);
    await server.upkeep.catchUp((code) => codes.push(code));
    return codes;
  }
  expect(await deletedAfter(24 * HOUR, null)).toEqual([]);
  expect(await deletedAfter(1, 2)).toEqual([lobby.code]);
  expect(await deletedAfter(24 * HOUR, null)).toEqual([]);
  expect(await deletedAfter(0, 2)).toEqual([game.code]);
});

it('keeps a slow lobby for two weeks, and no other for being named like one', async () => {
  const server = await testServer();
  const [slow, live] = [await server.lobby(undefined, { settings: { clock: null } }), await server.lobby()];
  await server.send(live, 'ann', { type: 'sit', name: '"slow":true', entropy: '' });
  async function keptAfter(time) {
    server.clock.jump(time);
    await server.upkeep.deleteExpired(null);
    return Promise.all([slow, live].map(async ({ code }) => (await server.store.find(code)) !== undefined));
  }
  expect(await keptAfter(14 * 24 * HOUR)).toEqual([true, false]);
  expect(await keptAfter(1)).toEqual([false, false]);
});
