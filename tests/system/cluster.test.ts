import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { createTable, fetchRecord, listTables, playNow } from '../../src/client/http.ts';
import { playOut } from '../../src/client/play.ts';
import { wallTime } from '../../src/table/clock.ts';
import { Ledger } from '../testing/ledger.ts';
import { closeAll, newTable, race, ROLL, sit, soloDice, until, connectTo } from '../testing/players.ts';
import { hasCluster, startNginx, startPostgres, startRedis } from '../testing/programs.ts';
import { startServer } from '../testing/server.ts';

describe.runIf(hasCluster('two nodes, and nginx in front of them'))('two nodes', () => {
  let postgres, redis, nginx, a, b, front;

  beforeAll(async () => {
    [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    const args = [
      '--database',
      await postgres.newDatabase(),
      '--redis',
      redis.url,
      '--trust-proxy',
      '127.0.0.1',
    ];
    const env = { TABLEE_GRACE_SECONDS: '3', TABLEE_WRONG_CODES_PER_MINUTE: '6', TABLEE_SPECTATORS: '1' };
    [a, b] = await Promise.all([startServer({ args, env }), startServer({ args, env })]);
    // The configuration that hosts are told to use, under a sub-path.
    const [, advised] = /```nginx\n([^]*?)```/.exec(readFileSync('docs/clusters.md', 'utf8'));
    nginx = await startNginx((port) =>
      advised
        .replace('10.0.0.1:3000', `127.0.0.1:${a.port}`)
        .replace('10.0.0.2:3000', `127.0.0.1:${b.port}`)
        .replace('listen 80;', `listen 127.0.0.1:${port};`)
        .replace('location / ', 'location /games/ '),
    );
    front = `http://127.0.0.1:${nginx.port}/games/`;
  });
  afterEach(closeAll);
  afterAll(() => Promise.all([a, b, nginx, redis, postgres].map((program) => program?.stop())));

  async function duel(first = a.url, second = b.url) {
    const code = await newTable(first, 'dice', { startAt: 2 }, { preset: 'en' });
    const ledger = new Ledger();
    const players = [await sit(first, code, 'Ann'), await sit(second, code, 'Bob')].map((one) =>
      ledger.watch(one),
    );
    const play = () => Promise.all(players.map((player) => playOut(player, '', 50)));
    return { code, players, play, breaches: async () => ledger.breaches(await fetchRecord(second, code)) };
  }

  it('share a table, its reactions and who is present', async () => {
    const { code, players } = await duel();
    const [ann, bob] = players;
    const heard = new Promise((resolve) =>
      bob.subscribe((news) => news.type === 'reaction' && resolve(news)),
    );
    ann.react('hello');
    expect(await heard).toMatchObject({ seat: 0, reaction: 'hello' });
    await connectTo(a.url, code);
    await sleep(6000);
    expect((await connectTo(b.url, code)).status).toEqual({ refused: 'too-many-spectators' });
    expect((await bob.record()).events.map(({ type }) => type)).not.toContain('away');
    ann.close();
    await until(bob, ({ seats }) => seats[0].away);
    await connectTo(a.url, code, ann.token);
    await until(bob, ({ seats }) => !seats[0].away);
  });

  it('each listen only to the tables that they hold, and to none that they have let go', async () => {
    const { code } = await duel(a.url, a.url);
    const listeners = async () => (await redis.ask('pubsub', 'numsub', `tablee:table:${code}`))[1];
    await expect.poll(listeners).toBe(1);
    const spectator = await connectTo(b.url, code);
    await expect.poll(listeners).toBe(2);
    expect(await redis.ask('pubsub', 'numpat')).toBe(0);
    spectator.close();
    await expect.poll(listeners).toBe(1);
  });

  it('share the public list and “Play now”', async () => {
    const offers = await Promise.all([a, b, a, b].map(({ url }) => playNow(url, 'ubongo')));
    const codes = [...new Set(offers.map(({ code }) => code))].sort();
    expect(codes).toHaveLength(2);
    for (const { url } of [a, b])
      expect((await listTables(url)).map(({ code }) => code).sort()).toEqual(codes);
  });

  it('give a race its time back when one freezes just before the end', async () => {
    const { code, players, claim } = await race([a.url, b.url], { timer: 10 });
    const [, bob] = players;
    await sleep(wallTime(bob.view.clock, bob.view.play.sand.until) - 700 - bob.now());
    process.kill(a.pid(), 'SIGSTOP');
    onTestFinished(() => a.restart());
    const { n } = bob.view;
    await until(bob, (view) => view.n > n);
    expect((await fetchRecord(b.url, code)).events[n].type).toBe('outage');
    expect(await claim(1)).toHaveProperty('n');
  });

  it('end a race once, when both are alive', async () => {
    const { players } = await race([a.url, b.url], { timer: 10 });
    await until(players[0], ({ play }) => play.last);
    expect((await players[1].record()).events.filter(({ type }) => type === 'time')).toHaveLength(2);
  });

  it('go on without Redis, and use it again when it is back', async () => {
    const { players, play, breaches } = await duel();
    await redis.kill();
    await play();
    expect(await breaches()).toEqual([]);
    await redis.restart();
    let hasHeard = false;
    players[1].subscribe(({ type }) => (hasHeard ||= type === 'reaction'));
    await expect
      .poll(() => (players[0].react('hello'), hasHeard), { timeout: 30_000, interval: 500 })
      .toBe(true);
  });

  it('refuse moves without PostgreSQL, and resume with it', async () => {
    const player = await soloDice(a.url);
    const statusOf = async (path) => (await fetch(a.url + path)).status;
    await postgres.kill();
    expect(await player.send(ROLL)).toEqual({ refused: 'storage-failed' });
    expect(await createTable(b.url, { game: 'dice' })).toEqual({ refused: 'storage-failed' });
    expect([await statusOf('readyz'), await statusOf('livez')]).toEqual([503, 200]);
    await postgres.restart();
    expect(await player.send(ROLL)).toHaveProperty('n');
    expect(player.view.play.turn.rolls).toBe(1);
    await expect.poll(() => statusOf('readyz')).toBe(200);
  });

  it('count wrong codes together, for the address that nginx saw', async () => {
    const guess = (localAddress, claimed) =>
      new Promise((resolve, reject) => {
        const options = { localAddress, agent: false, headers: { 'x-forwarded-for': claimed } };
        get(`${front}api/tables/AAAAAA/record`, options, (answer) => resolve(answer.resume().statusCode)).on(
          'error',
          reject,
        );
      });
    // Counts start again each minute.
    if (new Date().getSeconds() >= 55) await sleep(5500);
    const statuses = [];
    for (let tries = 0; tries < 8; tries++) statuses.push(await guess('127.0.0.2', `192.0.2.${tries}`));
    expect(statuses).toEqual([...Array(6).fill(404), 429, 429]);
    expect(await guess('127.0.0.3', '127.0.0.2')).toBe(404);
  });

  it('finish a game behind nginx when the players’ node is killed', async () => {
    await b.kill();
    const { code, players, play, breaches } = await duel(front, front);
    const landing = await fetch(`${front}t/${code}`, { redirect: 'manual' });
    expect(new URL(landing.headers.get('location'), landing.url).href).toBe(`${front}#/t/${code}`);
    await b.restart();
    const playing = play();
    await until(players[0], ({ play }) => play?.sheet[0].length > 0);
    await a.kill();
    await playing;
    expect(await breaches()).toEqual([]);
  });
});
