import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Libsql from 'libsql';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { settingsOf } from '../../dist/node/cli/tables/settings.js';
import { startServer as startInProcess } from '../../dist/node/server/server.js';
import { SYSTEM_CLOCK } from '../../dist/node/server/time/clock.js';
import { myTables } from '../../src/client/http.ts';
import { invite } from '../../src/client/invitations.ts';
import { deleteSubscription, pushKey, saveSubscription } from '../../src/client/push.ts';
import { request } from '../../src/client/request.ts';
import { newToken, playerOf } from '../../src/protocol/player.ts';
import { closeAll, connectTo, granted, newTable, rawSocket, sit, until } from '../testing/players.ts';
import { hasCluster, query, startPostgres } from '../testing/programs.ts';
import { startPushService } from '../testing/push-service.ts';
import { startServer } from '../testing/server.ts';
import { actOnce, playTurn, slowGame, untilTurnOf } from '../testing/slow-games.ts';

const HOUR = 3_600_000;

/** Stands for `expect.poll`, which loses track of its test where several run at once. */
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 20_000 });

let service;
beforeAll(async () => void (service = await startPushService()));
afterAll(() => service.stop());

const stops: (() => Promise<void>)[] = [];
async function closeSites() {
  closeAll();
  await Promise.all(stops.splice(0).map((stop) => stop()));
}

/** Servers on one database and one clock, which runs by itself and can be put forward. */
async function startSite(database: string | null, data = mkdtempSync(join(tmpdir(), 'tablee-'))) {
  let ahead = 0;
  const clock = { ...SYSTEM_CLOCK, now: () => Date.now() + ahead };
  const flags = { host: '127.0.0.1', port: '0', data, pushHosts: service.origin, logLevel: 'silent' };
  const settings = { ...settingsOf(flags), database, redis: null };
  const nodes = await Promise.all((database ? [0, 1] : [0]).map(() => startInProcess(settings, clock)));
  const file = database ? null : new Libsql(join(data, 'tablee.db'), { timeout: 5000 });
  stops.push(async () => {
    await Promise.all(nodes.map((node) => node.drain()));
    file?.close();
    rmSync(data, { recursive: true });
  });
  const urls = nodes.map(({ port }) => `http://127.0.0.1:${port}/`);
  const rows = async (text: string) => (file ? file.prepare(text).all() : query(database, text));
  const queueOf = (token: string) =>
    rows(`select * from notifications where recipient = '${playerOf(token)}' order by n`);
  const untilQueued = (token: string, kinds: string[]) =>
    eventually(async () => expect((await queueOf(token)).map(({ kind }) => kind)).toEqual(kinds));
  return {
    urls,
    url: urls[0],
    rows,
    queueOf,
    untilQueued,
    skip: (time: number) => void (ahead += time),
    /** Puts the clock forward to the player's next notification, and gives how far that was. */
    async skipToNext(token: string) {
      const wait = Number((await queueOf(token)).at(-1).due_at) - clock.now();
      ahead += Math.max(0, wait);
      return wait;
    },
    /** Settles once the servers have found the player's latest notification due, and put it off, twice. */
    async untilPutOff(token: string) {
      const dueAt = async () => (await queueOf(token)).at(-1).due_at;
      for (let times = 0; times < 2; times++) {
        const before = await dueAt();
        await eventually(async () => expect(await dueAt()).not.toBe(before));
      }
    },
    async subscribe(token: string, language = 'en', inbox = service.newInbox()) {
      granted(await saveSubscription(urls.at(-1), token, { ...inbox.subscription, language }));
      return inbox;
    },
    async link(token: string) {
      const other = newToken();
      const { code } = granted(await request(urls[0], 'me/link', { token, body: {} }));
      granted(await request(urls[0], 'me/join', { token: other, body: { code } }));
      return other;
    },
  };
}

/** Bob has left, and Ann's next move gives him the turn. */
async function awaitingAnn(site, options = {}) {
  const game = await slowGame(site.urls, options);
  await site.untilQueued(game.bob.token, []);
  game.bob.close();
  return game;
}

const received = (inbox, kinds: string[]) => eventually(() => expect(inbox.kinds()).toEqual(kinds));

/** What must hold on either database. */
function delivers(start: () => ReturnType<typeof startSite>) {
  it('makes one pair of keys, however many ask at once', async () => {
    const site = await start();
    const answers = await Promise.all([...site.urls, ...site.urls, ...site.urls].map(pushKey));
    expect(new Set(answers.map(({ key }) => key)).size).toBe(1);
    expect(await site.rows('select * from push_keys')).toHaveLength(1);
  });

  it('calls each of a player’s devices once, in its language, and reminds them once after a day', async () => {
    const site = await start();
    const { code, ann, bob } = await awaitingAnn(site);
    const laptop = await site.link(bob.token);
    const inboxes = [await site.subscribe(bob.token, 'fr-BE'), await site.subscribe(laptop, 'de')];
    await playTurn(ann);
    await site.untilQueued(bob.token, ['reminder']);
    const common = { kind: 'turn', code, turns: 1 };
    expect(inboxes.map(({ messages }) => messages)).toEqual([
      [
        {
          ...common,
          device: playerOf(bob.token),
          language: 'fr',
          title: 'À vous de jouer',
          body: 'Rummikub Dés, avec Ann',
        },
      ],
      [
        {
          ...common,
          device: playerOf(laptop),
          language: 'de',
          title: 'Du bist am Zug',
          body: 'Rummikub Dés, mit Ann',
        },
      ],
    ]);
    const [{ headers, signer }] = inboxes[0].requests;
    expect(signer).toMatchObject({ aud: service.origin, ...(await pushKey(site.url)) });
    expect(headers).toMatchObject({ 'content-encoding': 'aes128gcm', ttl: `${3 * 86_400}` });

    await site.subscribe(laptop, 'nl', inboxes[1]);
    expect(Math.round((await site.skipToNext(bob.token)) / HOUR)).toBe(24);
    await site.untilQueued(bob.token, []);
    expect(inboxes[0].kinds()).toEqual(['turn', 'reminder']);
    expect(inboxes[1].messages[1].title).toBe('Je bent nog steeds aan de beurt');
  });

  it('is quiet while any device shows the table, and calls as soon as its page is hidden', async () => {
    const site = await start();
    const { code, ann, bob } = await awaitingAnn(site);
    const inbox = await site.subscribe(bob.token);
    const laptop = await rawSocket(site.urls.at(-1), { code, token: await site.link(bob.token) });
    await playTurn(ann);
    await site.untilPutOff(bob.token);
    expect(inbox.requests).toEqual([]);
    await laptop.emitWithAck('sync', { n: 0, hidden: true });
    await received(inbox, ['turn']);
  });

  it('tries again, later each time, only where it failed, and drops a dead subscription', async () => {
    const site = await start();
    const { ann, bob } = await awaitingAnn(site);
    const [fine, busy, dead] = [
      await site.subscribe(bob.token),
      await site.subscribe(bob.token),
      await site.subscribe(bob.token),
    ];
    const refusals = [{}, {}, { 'retry-after': '7200' }];
    busy.answer = (response) => response.writeHead(503, refusals.shift()).end();
    dead.answer = (response) => response.writeHead(410).end();
    await playTurn(ann);
    const failed = (attempts: number) =>
      eventually(async () => expect(await site.queueOf(bob.token)).toMatchObject([{ attempts }]));
    await failed(1);
    await site.skipToNext(bob.token);
    await failed(2);
    expect(await site.skipToNext(bob.token)).toBeGreaterThan(10_000);
    await failed(3);
    busy.answer = null;
    expect(Math.round((await site.skipToNext(bob.token)) / HOUR)).toBe(2);
    await site.untilQueued(bob.token, ['reminder']);
    expect([fine, busy, dead].map(({ requests }) => requests.length)).toEqual([1, 4, 1]);
    const kept = (await site.rows('select endpoint from subscriptions')).map(({ endpoint }) => endpoint);
    expect(kept.sort()).toEqual([fine, busy].map(({ subscription }) => subscription.endpoint).sort());
  });

  it('tells of a slow game’s end, a rematch and an invitation', async () => {
    const site = await start();
    const { code, ann, bob } = await awaitingAnn(site);
    const [annInbox, inbox] = [await site.subscribe(ann.token), await site.subscribe(bob.token)];
    granted(await ann.send({ type: 'resign' }));
    await received(inbox, ['over']);
    expect(await myTables(site.url, bob.token)).toMatchObject([{ code, unseen: true }]);
    const rematch = granted(await ann.rematch());
    ann.close();
    await received(inbox, ['over', 'rematch']);
    const lobby = await newTable(site.url, 'ubongo');
    await sit(site.url, lobby, 'Call 555 now', ann.token);
    granted(await invite(site.url, ann.token, lobby, { player: playerOf(bob.token) }));
    await received(inbox, ['over', 'rematch', 'invitation']);
    expect(inbox.messages).toMatchObject([
      { code, turns: 0, body: 'Rummikub Dés: you win!' },
      { code: rematch.code, title: 'A rematch awaits you' },
      { code: lobby, body: 'Ann invites you to play Ubongo now.' },
    ]);
    expect(annInbox.requests).toEqual([]);
    await connectTo(site.url, code, bob.token);
    await eventually(async () =>
      expect((await myTables(site.url, bob.token)).some(({ unseen }) => unseen)).toBe(false),
    );
  });
}

// Each has a site of its own, and spends its time waiting for notifications to fall due.
describe.concurrent('on SQLite', () => {
  afterAll(closeSites);

  delivers(() => startSite(null));

  it('calls a player who was at the table as the turn came, and left without playing it', async () => {
    const site = await startSite(null);
    const { ann, bob } = await slowGame(site.urls);
    const inbox = await site.subscribe(bob.token);
    await playTurn(ann);
    await untilTurnOf(bob, 1);
    bob.close();
    await received(inbox, ['turn']);
  });

  it('says nothing of a turn that was played, nor of an end that was watched', async () => {
    const site = await startSite(null);
    const { ann, bob } = await slowGame(site.urls);
    const inbox = await site.subscribe(bob.token);
    await playTurn(ann);
    await untilTurnOf(bob, 1);
    await playTurn(bob);
    granted(await ann.send({ type: 'resign' }));
    await until(bob, ({ phase }) => phase === 'over');
    await site.untilQueued(bob.token, []);
    expect(inbox.requests).toEqual([]);
  });

  it('counts a reminder’s day from the turn that is waiting, not from an earlier one', async () => {
    const site = await startSite(null);
    const { code, ann, bob } = await awaitingAnn(site);
    const inbox = await site.subscribe(bob.token);
    await playTurn(ann);
    await site.untilQueued(bob.token, ['reminder']);
    site.skip(12 * HOUR);
    const back = await connectTo(site.url, code, bob.token);
    await playTurn(back);
    back.close();
    await untilTurnOf(ann, 0);
    await playTurn(ann);
    await site.untilQueued(bob.token, ['reminder', 'reminder']);
    site.skip(13 * HOUR);
    await site.untilQueued(bob.token, ['reminder']);
    expect(inbox.kinds()).toEqual(['turn', 'turn']);
  });

  it('calls in a game with a clock only someone who is away, and never reminds them', async () => {
    const site = await startSite(null);
    const { ann, bob } = await slowGame(site.urls, { settings: { clock: 3600 } });
    const inbox = await site.subscribe(bob.token);
    await playTurn(ann);
    expect(await site.rows('select * from notifications')).toEqual([]);
    bob.close();
    await received(inbox, ['turn']);
    await site.untilQueued(bob.token, []);
  });

  it('tells whoever opened a slow table that a guest has sat, and starts with that guest gone', async () => {
    const site = await startSite(null);
    const [code, ann, bob] = [await newTable(site.url, 'dice', { clock: null }), newToken(), newToken()];
    const inboxes = [await site.subscribe(ann), await site.subscribe(bob)];
    await actOnce(site.url, code, ann, { type: 'sit', name: 'Ann', entropy: '' });
    await actOnce(site.url, code, bob, { type: 'sit', name: 'Bob', entropy: '' });
    await received(inboxes[0], ['seated']);
    expect(inboxes[0].messages[0].body).toBe('Rummikub Dés: Bob has sat down. The game can start.');
    await actOnce(site.url, code, ann, { type: 'start' });
    const calls = () => inboxes.map((inbox) => inbox.kinds().includes('turn'));
    await eventually(() => expect(calls()).toContain(true));
    const [{ turn }] = await myTables(site.url, ann);
    expect(calls()).toEqual([turn[0] === 0, turn[0] === 1]);
  });

  it('tells whoever asked for a slow rematch that it can start without the one who declined', async () => {
    const site = await startSite(null);
    const code = await newTable(site.url, 'dice', { clock: null, startAt: 3 });
    const players = [];
    for (const name of ['Ann', 'Bob', 'Cat']) players.push(await sit(site.url, code, name));
    const [ann, bob, cat] = players;
    await until(ann, ({ phase }) => phase === 'playing');
    for (const player of [bob, cat]) granted(await player.send({ type: 'resign' }));
    const next = granted(await ann.rematch()).code;
    const inbox = await site.subscribe(ann.token);
    await actOnce(site.url, next, ann.token, { type: 'sit', name: 'Ann', entropy: '' });
    await actOnce(site.url, next, cat.token, { type: 'leave' });
    await actOnce(site.url, next, bob.token, { type: 'sit', name: 'Bob', entropy: '' });
    await received(inbox, ['seated']);
    expect(inbox.messages[0]).toMatchObject({
      code: next,
      body: expect.stringContaining('Bob has sat down'),
    });
  });

  it('plays on, and calls others, while a service does not answer', async () => {
    const site = await startSite(null);
    const { code, ann, bob } = await awaitingAnn(site);
    const [annInbox, stuck] = [await site.subscribe(ann.token), await site.subscribe(bob.token)];
    const held = new Promise((resolve) => (stuck.answer = resolve));
    await playTurn(ann);
    const response = await held;
    ann.close();
    await playTurn(await connectTo(site.url, code, bob.token));
    expect(response.destroyed).toBe(false);
    await received(annInbox, ['turn']);
  });

  it('follows no redirect, and does not try again', async () => {
    const site = await startSite(null);
    const { ann, bob } = await awaitingAnn(site);
    const [inbox, elsewhere] = [await site.subscribe(bob.token), service.newInbox()];
    inbox.answer = (response) => response.writeHead(307, { location: elsewhere.subscription.endpoint }).end();
    await playTurn(ann);
    await site.untilQueued(bob.token, ['reminder']);
    expect([inbox.requests.length, elsewhere.requests.length]).toEqual([1, 0]);
  });

  it('calls no device that has turned notifications off or been removed, and forgets a deleted player', async () => {
    const site = await startSite(null);
    const { ann, bob } = await awaitingAnn(site);
    const [tablet, laptop] = [await site.link(bob.token), await site.link(bob.token)];
    const inboxes = [
      await site.subscribe(bob.token),
      await site.subscribe(tablet),
      await site.subscribe(laptop),
    ];
    granted(
      await request(site.url, `me/devices/${playerOf(bob.token)}`, { method: 'DELETE', token: laptop }),
    );
    granted(await deleteSubscription(site.url, tablet));
    await playTurn(ann);
    await site.untilQueued(bob.token, ['reminder']);
    expect(inboxes.map((inbox) => inbox.kinds())).toEqual([[], [], ['turn']]);

    const lobby = await newTable(site.url, 'dice');
    await sit(site.url, lobby, 'Ann', ann.token);
    granted(await invite(site.url, ann.token, lobby, { player: playerOf(bob.token) }));
    granted(await request(site.url, 'me', { method: 'DELETE', token: laptop }));
    expect(await site.queueOf(bob.token)).toEqual([]);
    expect(await site.rows('select device from subscriptions union select guest from invitations')).toEqual(
      [],
    );
  });
});

// These must act before a notification falls due, or start a process, so no other test runs meanwhile.
describe('on SQLite, alone', () => {
  afterEach(closeSites);

  it('says nothing of a rematch or an invitation whose sender has left', async () => {
    const site = await startSite(null);
    const { ann, bob } = await awaitingAnn(site);
    granted(await ann.send({ type: 'resign' }));
    const inbox = await site.subscribe(bob.token);
    await received(inbox, ['over']);
    const table = await sit(site.url, await newTable(site.url, 'dice'), 'Ann', ann.token);
    const next = await connectTo(site.url, granted(await ann.rematch()).code, ann.token);
    granted(await next.send({ type: 'leave' }));
    granted(await invite(site.url, ann.token, table.view.code, { player: playerOf(bob.token) }));
    granted(await table.send({ type: 'leave' }));
    await site.untilQueued(bob.token, ['unseen']);
    expect(inbox.kinds()).toEqual(['over']);
  });

  it('takes only whole subscriptions at known services, three for a device, and so many an hour', async () => {
    const server = await startServer({
      env: { TABLEE_PUSH_HOSTS: service.origin, TABLEE_SUBSCRIPTIONS_PER_HOUR: '5' },
    });
    onTestFinished(() => server.stop());
    const token = newToken();
    const { endpoint, keys } = service.newInbox().subscription;
    const save = (change: object) => saveSubscription(server.url, token, { endpoint, keys, ...change });
    expect(await save({ endpoint: server.url })).toEqual({ refused: 'unknown-push-service' });
    for (const wrong of [{ auth: 'short' }, { p256dh: `B${'A'.repeat(86)}` }, { p256dh: null }])
      expect(await save({ keys: { ...keys, ...wrong } })).toEqual({ refused: 'bad-message' });
    const numbered = (n: number) => save({ endpoint: `${endpoint}-${n}` });
    let saved = 0;
    // The count starts again on the hour.
    while (saved <= 10 && !('refused' in (await numbered(saved)))) saved++;
    expect(saved).toBeLessThanOrEqual(10);
    expect(await numbered(saved - 1)).toEqual({});
    const file = new Libsql(join(server.data, 'tablee.db'), { timeout: 5000 });
    expect(file.prepare('select * from subscriptions').all()).toHaveLength(3);
    file.close();
  });

  it('sends after a crash what was queued, and what was being sent', async () => {
    const data = mkdtempSync(join(tmpdir(), 'tablee-'));
    const server = await startServer({ data, args: ['--push-hosts', service.origin] });
    onTestFinished(() => server.stop());
    const { ann, bob } = await slowGame([server.url]);
    const inbox = service.newInbox();
    granted(await saveSubscription(server.url, bob.token, inbox.subscription));
    const held = new Promise((resolve) => (inbox.answer = resolve));
    await playTurn(ann);
    await server.kill();
    closeAll();
    await server.restart();
    await held;
    await server.kill();
    inbox.answer = null;
    const site = await startSite(null, data);
    await site.skipToNext(bob.token);
    await received(inbox, ['turn']);
    expect(inbox.requests[1].signer.key).toBe(inbox.requests[0].signer.key);
  });
});

describe.runIf(hasCluster('notifications on two nodes'))('on two PostgreSQL nodes', () => {
  let postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterEach(closeSites);
  afterAll(() => postgres.stop());

  delivers(async () => startSite(await postgres.newDatabase()));

  it('sends each of many notifications from one node', async () => {
    const site = await startSite(await postgres.newDatabase());
    const games = await Promise.all(Array.from({ length: 20 }, () => awaitingAnn(site)));
    const inboxes = await Promise.all(games.map(({ bob }) => site.subscribe(bob.token)));
    await Promise.all(games.map(({ ann }) => playTurn(ann)));
    for (const { bob } of games) await site.untilQueued(bob.token, ['reminder']);
    site.skip(25 * HOUR);
    for (const { bob } of games) await site.untilQueued(bob.token, []);
    for (const inbox of inboxes) expect(inbox.kinds()).toEqual(['turn', 'reminder']);
  });
});
