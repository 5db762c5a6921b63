import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { fetchRecord, myTables } from '../../src/client/http.ts';
import { deletePlayer, joinPlayer, makeLinkCode, removeDevice } from '../../src/client/me.ts';
import { playOut } from '../../src/client/play.ts';
import { newToken, playerOf } from '../../src/protocol/player.ts';
import { closeAll, connectTo, granted, newTable, rawSocket, ROLL, sit, until } from '../testing/players.ts';
import { hasCluster, startPostgres, startRedis } from '../testing/programs.ts';
import { NO_LIMITS, startServer } from '../testing/server.ts';

const REMOVED = { refused: 'device-removed' };
const SIT = { type: 'sit', name: 'Zoé', entropy: '' };
const SLOW = { startAt: 2, clock: null };
const SHORT = { preset: 'en' };
const env = { ...NO_LIMITS, TABLEE_GRACE_SECONDS: '1', TABLEE_SPECTATORS: '1' };
const withCluster = hasCluster('linked devices on two nodes');

describe.each(
  [
    { name: 'one node', isShared: false, hasRedis: false },
    { name: 'two nodes', isShared: true, hasRedis: true },
    { name: 'two nodes whose Redis is down', isShared: true, hasRedis: false },
  ].filter(({ isShared }) => withCluster || !isShared),
)('linked devices on $name', ({ isShared, hasRedis }) => {
  const programs = [];
  let a, b;

  beforeAll(async () => {
    const args = [];
    if (isShared) {
      const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
      programs.push(postgres, redis);
      args.push('--database', await postgres.newDatabase(), '--redis', redis.url);
      if (!hasRedis) await redis.kill();
    }
    const nodes = await Promise.all(
      Array.from({ length: isShared ? 2 : 1 }, () => startServer({ args, env })),
    );
    programs.push(...nodes);
    [a, b] = [nodes[0].url, nodes.at(-1).url];
  });
  afterEach(closeAll);
  afterAll(() => Promise.all(programs.map((program) => program.stop())));

  /** Through the first node. Gives the token. */
  async function link(to, token = newToken()) {
    granted(await joinPlayer(a, token, granted(await makeLinkCode(a, to)).code));
    return token;
  }

  it('finish a game that another began, even one that has been removed', async () => {
    const code = await newTable(a, 'dice', { startAt: 1 }, SHORT);
    const phone = await sit(b, code, 'Zoé');
    await until(phone, ({ phase }) => phase === 'playing');
    const token = await link(phone.token);
    granted(await removeDevice(a, token, playerOf(phone.token)));
    await expect.poll(() => phone.status).toEqual(REMOVED);
    expect([await myTables(b, phone.token), await myTables(b, token)]).toMatchObject([
      REMOVED,
      [{ code, mine: [0] }],
    ]);
    expect(await playOut(await connectTo(b, code, token), '', 0)).toMatchObject({ phase: 'over' });
  });

  it('take up a seat on a socket that was open before the link, and keep it from being away', async () => {
    const code = await newTable(a, 'dice', { clock: null });
    const [phone, other] = [await sit(a, code, 'Zoé'), await sit(a, code, 'Bob')];
    const laptop = await connectTo(b, code);
    const told = [];
    laptop.subscribe(({ type }) => type === 'view' && told.push(laptop.player));
    await link(phone.token, laptop.token);
    await expect.poll(() => told).toContain(phone.player);
    granted(await laptop.send({ type: 'start' }));
    phone.close();
    other.close();
    const { seats } = await until(laptop, ({ seats }) => seats[1].away);
    expect(seats[0].away).toBe(false);
  });

  it('take one seat between them, even at the same moment, and leave it together', async () => {
    const [code, token] = [await newTable(a, 'dice'), newToken()];
    const devices = [await connectTo(a, code, token), await connectTo(b, code, await link(token))];
    for (const receipt of await Promise.all(devices.map((device) => device.send(SIT)))) granted(receipt);
    for (const { view, player } of devices) expect(view.seats).toMatchObject([{ owner: player }]);
    granted(await devices[1].send({ type: 'leave' }));
    await until(devices[0], ({ seats }) => seats.length === 0);
    expect(devices.map(({ player }) => player)).toEqual(devices.map(({ token }) => playerOf(token)));
  });

  it('lose their sockets and their lists with their player, while the others’ game stays', async () => {
    const code = await newTable(a, 'dice', SLOW);
    const phone = await sit(a, code, 'Zoé');
    const [other, laptop] = [await sit(a, code, 'Bob'), await connectTo(b, code, await link(phone.token))];
    granted(await deletePlayer(a, phone.token));
    await expect.poll(() => [phone.status, laptop.status]).toEqual([REMOVED, REMOVED]);
    expect(await myTables(b, other.token)).toMatchObject([{ players: ['Zoé', 'Bob'] }]);
  });

  if (isShared) return;

  it('that sat apart before they were linked keep their seats, and one can play both, the rematch too', async () => {
    const code = await newTable(a, 'dice', SLOW, SHORT);
    const [phone, laptop] = [await sit(a, code, 'Zoé'), await sit(a, code, 'Zoé')];
    await link(phone.token, laptop.token);
    expect(await myTables(a, laptop.token)).toMatchObject([{ mine: [0, 1] }]);
    granted(await removeDevice(a, laptop.token, playerOf(phone.token)));
    expect(await playOut(laptop, '', 0)).toMatchObject({ phase: 'over' });
    expect(laptop.player).toBe(playerOf(laptop.token));
    const again = await connectTo(a, granted(await laptop.rematch()).code, laptop.token);
    for (const seat of [1, 0]) {
      expect(again.player).toBe(again.view.seats[seat].owner);
      granted(await again.send(SIT));
    }
    await until(again, ({ phase }) => phase === 'playing');
  });

  it('stay out once the host has removed one, until it is readmitted', async () => {
    const code = await newTable(a, 'dice');
    const [host, phone] = [await sit(a, code, 'Bob'), await sit(a, code, 'Zoé')];
    const { key } = phone.view.seats[1];
    granted(await host.send({ type: 'remove', key }));
    const laptop = await connectTo(a, code, await link(phone.token));
    expect(await laptop.send(SIT)).toEqual({ refused: 'removed' });
    granted(await host.send({ type: 'readmit', key }));
    granted(await laptop.send(SIT));
  });

  it('play a repeated command once, though they number theirs alike', async () => {
    const [code, token] = [await newTable(a, 'dice'), newToken()];
    const [phone, laptop] = [
      await rawSocket(a, { code, token }),
      await rawSocket(a, { code, token: await link(token) }),
    ];
    expect(await phone.emitWithAck('command', { id: '1', action: SIT })).toEqual({ n: 2 });
    for (let time = 0; time < 2; time++) {
      expect(await laptop.emitWithAck('command', { id: '1', action: { type: 'leave' } })).toEqual({ n: 3 });
    }
    expect((await fetchRecord(a, code)).events.map(({ type }) => type)).toEqual(['open', 'sit', 'leave']);
  });

  it('move for their seat on a socket that never asks whom it acts as', async () => {
    const code = await newTable(a, 'dice', { startAt: 1 });
    const phone = await sit(a, code, 'Zoé');
    await until(phone, ({ play }) => play?.turn.phase === 'rolling');
    const laptop = await rawSocket(a, { code, token: await link(phone.token) });
    expect(await laptop.emitWithAck('command', { id: '1', action: ROLL })).toHaveProperty('n');
  });

  it('count as one spectator, and share eight sockets', async () => {
    const code = await newTable(a, 'dice', { startAt: 1 });
    await until(await sit(a, code, 'Bob'), ({ phase }) => phase === 'playing');
    const token = newToken();
    const tokens = [token, await link(token)];
    for (let count = 0; count < 8; count++) granted(await rawSocket(a, { code, token: tokens[count % 2] }));
    expect(await rawSocket(a, { code, token: await link(token) })).toEqual({ refused: 'too-many-requests' });
    expect(await rawSocket(a, { code })).toEqual({ refused: 'too-many-spectators' });
  });
});
