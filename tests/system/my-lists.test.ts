import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { declineInvitation, invite, listInvitees } from '../../src/client/invitations.ts';
import { request } from '../../src/client/request.ts';
import { watchMyTables } from '../../src/client/watch.ts';
import { newToken, playerOf } from '../../src/protocol/player.ts';
import { closeAll, granted, newTable, rawSocket, sit } from '../testing/players.ts';
import { hasCluster, startPostgres } from '../testing/programs.ts';
import { startServer } from '../testing/server.ts';
import { actOnce, pastGame, playTurn, slowGame } from '../testing/slow-games.ts';

/** Things are done at `here`, and watched at `there`. */
function suite(start: () => Promise<{ url: string; stop(): unknown }[]>) {
  let servers, here, there;
  beforeAll(async () => {
    servers = await start();
    [here, there] = [servers[0].url, servers.at(-1).url];
  });
  afterEach(closeAll);
  afterAll(() => Promise.all(servers.map((server) => server.stop())));

  function watch(token: string) {
    let latest = null;
    onTestFinished(watchMyTables(there, token, (lists) => (latest = lists)));
    return (lists: object) => expect.poll(() => latest).toMatchObject(lists);
  }

  async function lobbyOf(token: string, settings = {}) {
    const code = await newTable(here, 'dice', settings);
    return Object.assign(await sit(here, code, 'Someone', token), { code });
  }

  async function link(token: string, other = newToken()) {
    const { code } = granted(await request(here, 'me/link', { token, body: {} }));
    granted(await request(here, 'me/join', { token: other, body: { code } }));
    return other;
  }

  it('shows a new table, whose turn it is, the end and a rematch, as they happen', async () => {
    const tokens = [newToken(), newToken()];
    const sees = watch(tokens[1]);
    await sees({ tables: [], invitations: [] });
    const { code, ann, bob } = await slowGame([here], { tokens });
    bob.close();
    await sees({ tables: [{ code, phase: 'playing', slow: true, mine: [1], turn: [0] }] });
    await playTurn(ann);
    await sees({ tables: [{ turn: [1] }] });
    granted(await ann.send({ type: 'resign' }));
    await sees({ tables: [{ phase: 'over', winners: [1], unseen: true }] });
    const rematch = granted(await ann.rematch());
    await sees({ tables: [{ code: rematch.code, phase: 'lobby', slow: true, expected: [0, 1] }, { code }] });
    await actOnce(here, rematch.code, tokens[1], { type: 'leave' });
    await sees({ tables: [{ code }] });
  });

  it('shows the tables of a device that is linked meanwhile, and cuts off one that is removed', async () => {
    const [phone, laptop] = [newToken(), newToken()];
    const { code } = await lobbyOf(phone);
    const sees = watch(laptop);
    await sees({ tables: [] });
    await link(phone, laptop);
    await sees({ tables: [{ code, mine: [0] }] });
    const socket = await rawSocket(there, { watch: 'my-tables', token: laptop });
    granted(await request(here, `me/devices/${playerOf(laptop)}`, { method: 'DELETE', token: phone }));
    await expect.poll(() => socket.connected).toBe(false);
    expect(await rawSocket(there, { watch: 'my-tables', token: laptop })).toEqual({
      refused: 'device-removed',
    });
  });

  it('shows an invitation until it is declined, taken up or too late', async () => {
    const [ann, bob] = (await pastGame(here)).tokens;
    const sees = watch(await link(bob));
    const endings = [
      ({ code }) => declineInvitation(there, bob, code),
      async ({ code }) => (await sit(here, code, 'Bob', bob)).send({ type: 'leave' }),
      (lobby) => lobby.send({ type: 'start' }),
      (lobby) => lobby.send({ type: 'configure', options: {}, settings: { startAt: 1 } }),
    ];
    for (const end of endings) {
      const lobby = await lobbyOf(ann, { clock: null });
      expect(await listInvitees(here, ann, lobby.code)).toEqual([
        { player: playerOf(bob), name: 'Bob', invited: false },
      ]);
      granted(await invite(here, ann, lobby.code, { player: playerOf(bob) }));
      expect(await listInvitees(here, ann, lobby.code)).toMatchObject([{ invited: true }]);
      await sees({ invitations: [{ code: lobby.code, game: 'dice', slow: true, from: 'Ann' }] });
      granted(await end(lobby));
      await invite(here, ann, lobby.code, { player: playerOf(bob) });
      await sees({ invitations: [] });
    }
  });

  it('lets a player invite only those they have played, each once, from a lobby where they sit', async () => {
    const [ann, bob] = (await pastGame(here)).tokens;
    const [laptop, eve, gone] = [newToken(), newToken(), newToken()];
    await pastGame(here, [ann, gone]);
    await pastGame(here, [ann, laptop], ['Ann', 'Bobby']);
    await link(bob, laptop);
    granted(await request(here, 'me', { method: 'DELETE', token: gone }));
    const lobby = await lobbyOf(ann);
    expect(await listInvitees(here, ann, lobby.code)).toMatchObject([{ name: 'Bobby' }]);
    expect(await listInvitees(here, eve, lobby.code)).toEqual([]);
    expect(await invite(here, eve, lobby.code, { player: playerOf(bob) })).toEqual({ refused: 'not-seated' });

    // Sitting in someone's lobby is not having played them.
    await sit(here, lobby.code, 'Eve', eve);
    const own = await lobbyOf(eve);
    expect(await listInvitees(here, eve, own.code)).toEqual([]);
    expect(await invite(here, eve, own.code, { player: playerOf(ann) })).toEqual({
      refused: 'no-such-invitee',
    });

    await sit(here, lobby.code, 'Bob', bob);
    expect(await listInvitees(here, ann, lobby.code)).toEqual([]);
  });

  it('lets a player invite one person five times a day, even at once, on any of their devices', async () => {
    const [ann, bob] = (await pastGame(here)).tokens;
    const tokens = [ann, await link(ann)];
    const lobbies = await Promise.all(Array.from({ length: 8 }, () => lobbyOf(ann)));
    const answers = await Promise.all(
      lobbies.map(({ code }, n) =>
        invite([here, there][n % 2], tokens[n % 2], code, { player: playerOf(bob) }),
      ),
    );
    expect(answers.filter(({ refused }) => refused)).toEqual(
      Array(3).fill({ refused: 'too-many-invitations' }),
    );
  });
}

describe('on SQLite', () => suite(async () => [await startServer()]));

describe.runIf(hasCluster('live lists on two nodes'))('on two PostgreSQL nodes, with no Redis', () => {
  let postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres.stop());
  suite(async () => {
    const args = ['--database', await postgres.newDatabase()];
    return Promise.all([startServer({ args }), startServer({ args })]);
  });
});
