import { describe, expect, it } from 'vitest';
import { sleep } from '../time/clock.ts';
import { noteAlive, reportRestart, reportServerDeath } from './outages.ts';
import { TableRegistry } from './registry.ts';
import { testServer } from './testing/test-server.ts';

/** How long the sand waits for players who have yet to reconnect. */
const WAIT = 4000;
const HOUR = 3_600_000;
const take = ({ table }) => ({
  type: 'move',
  seat: 0,
  move: { type: 'take', piece: table.view().play.round.racers[0].puzzle.pieces[0] },
});

describe('a restart', () => {
  async function restarted(server, code, downFor) {
    await server.registry.close();
    server.clock.jump(downFor);
    return new TableRegistry(server.services, await reportRestart(server.services)).load(code);
  }

  /** The server died 12 s into 30 s of sand, with no move made. */
  async function crashed() {
    const server = await testServer();
    const race = await server.race();
    await server.clock.advance(12_000);
    await noteAlive(server.registry, server.services);
    return { server, n: race.table.state.n, again: await restarted(server, race.code, 60_000) };
  }

  it('gives a race the time that it was down and no more, before any move is played', async () => {
    const { server, n, again } = await crashed();
    await server.send(again, 'ann', take(again));
    expect(await server.eventsAfter(again.code, n)).toEqual(['outage', 'move']);
    expect(server.sandLeft(again)).toBe(18_000 + WAIT);
    const { seats, play } = again.table.view();
    expect(seats.map(({ interruptedAt }) => interruptedAt - play.round.since)).toEqual([12_000, 12_000]);
  });

  it('holds the sand only until the last racer is back', async () => {
    const { server, again } = await crashed();
    const left = [];
    for (const player of ['ann', 'eve', 'bob', 'bob']) {
      await server.clock.advance(500);
      await again.table.reportContact(player);
      left.push(server.sandLeft(again));
    }
    expect(left).toEqual([21_500, 21_000, 18_000, 17_500]);
  });

  it('logs nothing at a table that was only waiting for a person', async () => {
    const server = await testServer();
    const { code, table } = await server.slowGame();
    await restarted(server, code, 60_000);
    await server.clock.advance(0);
    expect([table.state.phase, await server.eventsAfter(code, table.state.n)]).toEqual(['playing', []]);
  });

  it('with the clock set back an hour, leaves a race no more than its sand', async () => {
    const server = await testServer();
    const race = await server.race();
    const again = await restarted(server, race.code, -HOUR);
    await server.clock.advance(0);
    expect(await server.eventsAfter(race.code, race.table.state.n)).toEqual(['outage']);
    expect(server.sandLeft(again)).toBe(30_000 + WAIT);
  });

  it('with the clock set back an hour, still brings a lobby its bots, who play', async () => {
    const server = await testServer();
    const { code } = await server.lobby(undefined, { settings: { startAt: 3, botsAfter: 10, clock: 30 } });
    const { table } = await restarted(server, code, -HOUR);
    await server.clock.advance(120_000);
    expect(await server.eventsAfter(code, 3)).toEqual(expect.arrayContaining(['add-bot', 'start', 'move']));
    expect([table.state.phase, server.errors]).toEqual(['playing', []]);
  });

  it('is not held against a table that has moved since', async () => {
    const server = await testServer();
    const onLoad = await reportRestart(server.services);
    const { code } = await server.race();
    await server.registry.close();
    server.clock.jump(2000);
    const again = await new TableRegistry(server.services, onLoad).load(code);
    await server.clock.advance(0);
    expect(server.sandLeft(again)).toBe(28_000);
  });
});

describe('a freeze, 10 s into 30 s of sand,', () => {
  async function frozen(time) {
    const server = await testServer();
    const race = await server.race();
    server.freezes.start(server.registry);
    await server.clock.advance(10_000);
    server.clock.jump(time);
    return { server, race };
  }

  it.each([
    [3000, 17_000],
    [3001, 20_000 + WAIT],
    [600_000, 20_000 + WAIT],
  ])('of %i ms leaves %i ms', async (frozenFor, sand) => {
    const { server, race } = await frozen(frozenFor);
    await server.clock.advance(0);
    expect(server.sandLeft(race)).toBe(sand);
  });

  it('is given back even where a move is the first thing to happen on waking', async () => {
    const { server, race } = await frozen(15_000);
    await server.send(race, 'ann', take(race));
    await server.clock.advance(0);
    expect(server.sandLeft(race)).toBe(20_000 + WAIT);
  });
});

it.each([
  ['a racer', 'bob', 23_000 + WAIT],
  ['a spectator', 'eve', 20_000],
])('the death of the server of %s, %s, leaves %i ms of sand', async (_, player, sand) => {
  const server = await testServer();
  const race = await server.race();
  await server.clock.advance(10_000);
  await reportServerDeath(server.registry, [
    { code: race.code, player, since: server.clock.now() - 3000 },
    { code: 'AAAAAA', player, since: 0 },
  ]);
  await server.clock.advance(0);
  expect(server.sandLeft(race)).toBe(sand);
});

describe('when the sand runs out', () => {
  it('the race ends once every racer’s server is known to have been alive', async () => {
    const asked = [];
    const server = await testServer({ silentSince: async (...question) => (asked.push(question), null) });
    const { code, table } = await server.race();
    const { n } = table.state;
    await server.clock.advance(30_400);
    expect(await server.eventsAfter(code, n)).toEqual(['time']);
    expect(asked).toEqual([[code, ['ann', 'bob'], server.clock.now()]]);
  });

  it('a silent server gives back the time since it fell silent, with no error', async () => {
    const server = await testServer({
      silentSince: (_code, _players, time) => sleep(server.clock, 1500).then(() => time - 1400),
    });
    const race = await server.race();
    const { n } = race.table.state;
    await server.clock.advance(30_400 + 1500);
    expect(await server.eventsAfter(race.code, n)).toEqual(['outage']);
    expect([server.sandLeft(race), server.errors]).toEqual([1000 + WAIT, []]);
  });
});
