import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { createServer } from 'node:net';
import { afterAll, describe, expect, it } from 'vitest';
import { fetchRecord } from '../../src/client/http.ts';
import { playOut } from '../../src/client/play.ts';
import { backUp } from '../testing/backups.ts';
import { openEvening } from '../testing/evening.ts';
import { closeAll, connectTo, granted, newTable, ROLL, sit, soloDice, until } from '../testing/players.ts';
import { runNode } from '../testing/process.ts';
import { startMeddler } from '../testing/proxies.ts';
import { NO_LIMITS, startServer } from '../testing/server.ts';
import { BIN } from '../testing/tablee.ts';

const server = await startServer();
const open = [server];
const kept = (thing) => (open.push(thing), thing);
afterAll(() => (closeAll(), Promise.all(open.map((thing) => (thing.stop ?? thing.close)()))));

const NIGHT = { rounds: [{ game: 'dice' }] };
const names = (players) => players.map(({ name }) => name);

describe.concurrent('tablee bot', () => {
  it.each([
    ['hangs up at once', () => createServer((socket) => socket.destroy()), 'No Tablée server answers'],
    [
      'hangs up on WebSockets',
      () =>
        createHttpServer((_, response) => response.end('{"protocol":1}')).on('upgrade', (_, socket) =>
          socket.destroy(),
        ),
      'no WebSocket gets through',
    ],
  ])('says so when a server %s', async (_, create, words) => {
    const rude = create().listen(0, '127.0.0.1');
    await once(rude, 'listening');
    const link = `http://127.0.0.1:${rude.address().port}/t/KXQMRT`;
    expect(await runNode([BIN, 'bot', link]).finally(() => rude.close())).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
  });
});

it.concurrent('ends a bot that a lobby turns away for having changed too often', async () => {
  const own = kept(await startServer({ env: NO_LIMITS }));
  const code = await newTable(own.url, 'dice');
  const bot = await connectTo(own.url, code);
  for (let visits = 0; visits < 50; visits++) {
    granted(await bot.send({ type: 'sit', name: 'Robot', entropy: '' }));
    granted(await bot.send({ type: 'leave' }));
  }
  expect(await runNode([BIN, 'bot', `${own.url}t/${code}`])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('takes no new player'),
  });
});

it.concurrent('keeps the seat of a bot whose `sit` was stored, and never answered', async () => {
  let commands = 0;
  // The bot hears nothing until it asks again, and by then the game has started.
  const network = await startMeddler(server.port, (message, towards) => {
    if (towards === 'server' && message.includes('"command"')) commands++;
    return towards === 'client' && commands === 1 ? [] : [0];
  });
  const code = await newTable(server.url, 'dice', { startAt: 1 });
  const [watcher, bot] = [await connectTo(server.url, code), await connectTo(kept(network).url, code)];
  const send = bot.send.bind(bot);
  // A connection gives up like this after 30 s.
  bot.send = async (action) => {
    void (bot.send = send)(action);
    await until(watcher, ({ phase }) => phase === 'playing');
    return { refused: 'unreachable' };
  };
  expect(await playOut(bot, 'Robot', 0)).toMatchObject({ phase: 'over' });
});

it.concurrent('refuses a command of too many bytes without sending it', async () => {
  const player = await soloDice(server.url);
  const { organiser } = kept(await openEvening(server.url, NIGHT));
  const padding = '€'.repeat(1400);
  expect(await player.send({ ...ROLL, padding })).toEqual({ refused: 'bad-message' });
  expect(await organiser.send({ type: 'join', name: 'Ann', padding })).toEqual({ refused: 'bad-message' });
  expect(await player.send({ ...ROLL, padding: 1n })).toEqual({ refused: 'bad-message' });
  expect(await player.send({ ...ROLL, padding: 'e'.repeat(3900) })).toEqual({ n: 4 });
});

describe.concurrent('after a restore', () => {
  it('a table and a games night go back, and what was chosen from the lost views is not played', async () => {
    const server = kept(await startServer());
    const player = await soloDice(server.url);
    const evening = kept(await openEvening(server.url, NIGHT));
    const restore = await backUp(server);
    granted(await player.send(ROLL));
    const ann = await evening.join('Ann');

    await server.kill();
    const waiting = Promise.all([player.send(ROLL), ann.send({ type: 'join', name: 'Anna' })]);
    await restore();
    expect(await waiting).toEqual([{ refused: 'stale' }, { refused: 'stale' }]);
    expect([player.view.play.turn.rolls, ann.view.standings, ann.place.status]).toEqual([0, [], 'out']);
    expect((await fetchRecord(server.url, player.code)).events).toHaveLength(player.view.n);

    granted(await player.send(ROLL));
    granted(await ann.send({ type: 'join', name: 'Anne' }));
    expect([player.view.play.turn.rolls, names(ann.view.standings)]).toEqual([1, ['Anne']]);
  });

  it('a client that comes back late follows a log that has grown as long as its own', async ({ expect }) => {
    const server = kept(await startServer());
    let isCutOff = false;
    const network = kept(await startMeddler(server.port, () => (isCutOff ? [] : [0])));
    const code = await newTable(server.url, 'dice');
    const restore = await backUp(server);
    const watcher = await connectTo(network.url, code);
    (await sit(server.url, code, 'Ann')).close();
    const { n } = await until(watcher, ({ seats }) => seats.length === 1);

    isCutOff = true;
    await restore();
    expect((await sit(server.url, code, 'Bob')).view.n).toBe(n);
    isCutOff = false;
    await expect.poll(() => names(watcher.view.seats)).toEqual(['Bob']);
  });
});
