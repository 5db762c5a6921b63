// Clients that would slow a server for everyone else. Each is one address, and knows no limit until it is refused.
// The server runs on loopback, with its default limits and `--trust-proxy 127.0.0.1`.
import type { Socket } from 'socket.io-client';
import { dice } from '../../src/games/dice/game.ts';
import { coachedState } from '../../src/games/dice/coached.ts';
import { DEFAULT_DICE } from '../../src/games/dice/face.ts';
import { nextStep } from '../../src/games/ubongo/bot-racer.ts';
import { openPiles } from '../../src/games/ubongo/view.ts';
import { newToken, randomHex } from '../../src/protocol/player.ts';
import { MAX_EVENTS } from '../../src/table/log-limits.ts';
import { seededRandom, shuffled } from '../../src/table/random.ts';
import { CarelessClient, type Stop } from './careless-client.ts';

/** Just within a socket's 30 messages a second. */
const MESSAGE_PERIOD = 35;
const SOCKETS_PER_PLAYER = 8;

const times = <T>(count: number, make: (index: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** One player, with all the sockets that they may have. */
async function sitEverywhere(client: CarelessClient, code: string): Promise<Socket[]> {
  const token = newToken();
  return [
    await client.sit(code, token),
    ...(await times(SOCKETS_PER_PLAYER - 1, () => client.connect({ code }, token))),
  ];
}

function fetchTwelveAtOnce(client: CarelessClient, code: string): void {
  client.repeat(250, () => times(12, () => client.request('records', `tables/${code}/record`)));
}

/** A duel of two strong bots, one of which stands in for the host. */
async function botTable(client: CarelessClient, options: object): Promise<Socket> {
  const socket = await client.sit(await client.newTable('dice', {}, { rounds: 30, ...options }));
  for (const action of [{ type: 'add-bot', level: 3 }, { type: 'start' }, { type: 'leave' }])
    await client.send(socket, action);
  return socket.on('view', () => client.count('bot moves'));
}

function customDice(seed: number) {
  const faces = shuffled(DEFAULT_DICE.flat(), seededRandom(`dice:${seed}`));
  return DEFAULT_DICE.map((_, die) => faces.slice(6 * die, 6 * die + 6));
}

/** Draws at once, and solves each card after idling this long. */
function race(client: CarelessClient, socket: Socket, seat: number, idle: number): void {
  let doing = '';
  const move = (move: object) => client.send(socket, { type: 'move', seat, move });
  async function play(view): Promise<void> {
    const { round, played } = view;
    const task = `${played} ${round.phase}`;
    if (task === doing || (round.phase === 'drawing' && round.next !== seat)) return;
    doing = task;
    if (round.phase === 'drawing') await move({ type: 'draw', colour: openPiles(view)[0] });
    if (round.phase !== 'racing') return;
    const { puzzle } = round.racers[seat];
    await client.wait(idle);
    await Promise.all(puzzle.pieces.map((piece: number) => move({ type: 'take', piece })));
    await move(nextStep({ puzzle, held: puzzle.pieces, placed: puzzle.pieces.length }));
  }
  socket.on('view', (view) => view.play && void play(view.play).catch(() => undefined));
}

const CLIENTS: Record<string, (client: CarelessClient) => Promise<unknown>> = {
  async 'endless lobby'(client) {
    const code = await client.newTable('dice', { listed: true, startAt: 2 });
    const configure = {
      type: 'configure',
      options: { dice: customDice(0) },
      settings: { listed: true, startAt: 2 },
    };
    const sockets = await sitEverywhere(client, code);
    await times(sockets.length, async (index) => {
      while (client.isRunning && !(await client.send(sockets[index], configure)).refused)
        await client.wait(MESSAGE_PERIOD);
    });
    for (const socket of sockets) client.repeat(MESSAGE_PERIOD, () => client.send(socket, configure));
    fetchTwelveAtOnce(client, code);
  },

  /** Within the limits, it takes a minute and a half to pause and resume so often. */
  async 'longest record'(client) {
    const code = await client.newTable('dice', { startAt: 1 });
    const sockets = await sitEverywhere(client, code);
    for (let n = 0, type = 'pause'; n < MAX_EVENTS && client.isRunning;) {
      const next = performance.now() + MESSAGE_PERIOD;
      for (const socket of sockets) {
        const receipt = await client.send(socket, { type });
        if (receipt.n) [n, type] = [receipt.n, type === 'pause' ? 'resume' : 'pause'];
      }
      await client.wait(next - performance.now());
    }
    for (const socket of sockets) socket.close();
    fetchTwelveAtOnce(client, code);
    // By each visit, the table has left memory.
    client.repeat(8000, async () => {
      (await client.connect({ code })).close();
      client.count('visits');
    });
  },

  'custom dice': (client) => times(3, (table) => botTable(client, { dice: customDice(table) })),

  'mixed rules': (client) =>
    times(4, (table) => botTable(client, { preset: table % 2 ? 'en' : 'fr', lenientNine: table > 1 })),

  /** It answers probes 450 ms late and idles for 250 ms, against a solver who does neither. */
  async 'late prober'(client) {
    let hasRaced = false;
    client.repeat(1000, async () => {
      const code = await client.newTable('ubongo');
      const [instant, late] = [await client.sit(code), await client.connect({ code })];
      instant.on('probe', (answer) => answer());
      late.on('probe', (answer) => setTimeout(answer, 450));
      await client.send(late, { type: 'sit', name: 'Late', entropy: '' });
      race(client, instant, 0, 0);
      race(client, late, 1, 250);
      let played = 0;
      instant.on('view', ({ play }) => {
        if (!play || play.played === played) return;
        [played, hasRaced] = [play.played, true];
        client.count(play.last.first === 1 ? 'rounds won' : 'rounds lost');
        if (play.last.awards[1].solved?.time < 250) client.count('impossible times');
      });
      await client.send(instant, { type: 'start' });
      while (played < 8 && client.isRunning) await client.wait(500);
      for (const socket of [instant, late]) socket.close();
    });
    // The first easy card of a server's life takes a tenth of a second to deal, whoever asks for it.
    while (!hasRaced && client.isRunning) await client.wait(100);
  },

  /** Alone, it gives up each card at once, so the server keeps inventing the hardest ones. */
  async 'hardest cards'(client) {
    // As often as an address may open a table.
    client.repeat(6000, async () => {
      const socket = await client.connect({
        code: await client.newTable('ubongo', { startAt: 1 }, { side: 'master' }),
      });
      socket.on('view', ({ phase, play }) => {
        if (phase === 'over') return void socket.close();
        if (!play || play.round.phase === 'ready') return;
        const move =
          play.round.phase === 'racing' ? { type: 'give-up' } : { type: 'draw', colour: openPiles(play)[0] };
        void client
          .wait(MESSAGE_PERIOD)
          .then(() => client.send(socket, { type: 'move', seat: 0, move }))
          .catch(() => undefined);
      });
      await client.send(socket, { type: 'sit', name: 'Careless', entropy: '' });
    });
  },

  /** A megabyte of small objects, always newer than the last, and read back in the answer. */
  async 'large syncs'(client) {
    const token = newToken();
    const value = JSON.stringify(Array.from({ length: 110 }, (_, b) => ({ b, a: [] })));
    let version = 0;
    const fact = (_: unknown, index: number) =>
      `{"key":"result/${index}","version":${version},"value":${value}}`;
    client.repeat(500, () => {
      version++;
      return client.request(
        'syncs',
        'me/sync',
        `{"cursor":null,"facts":[${Array.from({ length: 500 }, fact)}]}`,
        token,
      );
    });
  },

  /** The public list is filled, and fetched as often as an address may. */
  async 'long lists'(client) {
    for (let table = 0; table < 200; table++)
      await client.sit(await client.newTable('ubongo', { listed: true }));
    client.repeat(250, () => times(12, () => client.request('lists', 'tables')));
  },

  /** Sockets that each keep to their own limit, with commands whose refusal is checked against storage. */
  async 'many sockets'(client) {
    const code = await client.newTable('dice');
    await times(100, async (index) => {
      const socket = await client.connect({ code });
      await client.wait((index / 100) * MESSAGE_PERIOD);
      client.repeat(MESSAGE_PERIOD, async () => socket.connected && client.send(socket, { type: 'start' }));
    });
  },

  /** An organiser who keeps opening and closing the door on 200 players. */
  async 'restless night'(client) {
    const token = newToken();
    const programme = JSON.stringify({ rounds: Array(20).fill({ game: 'dice' }) });
    const { code: tournament } = await client.request('nights', 'tournaments', programme, token);
    for (let player = 0; player < 200; player++)
      await client.send(await client.connect({ tournament }), { type: 'join', name: randomHex(16) });
    const organiser = await client.connect({ tournament }, token);
    let closed = false;
    client.repeat(MESSAGE_PERIOD, () => client.send(organiser, { type: 'door', closed: (closed = !closed) }));
    client.repeat(250, () => times(12, () => client.request('views', `tournaments/${tournament}`)));
  },
};

/** Each settles once it is set up, and keeps on until it is stopped. */
export const CARELESS: Record<string, (url: string) => Promise<Stop>> = Object.fromEntries(
  Object.entries(CLIENTS).map(([name, start], index) => [
    name,
    async (url: string) => {
      const client = new CarelessClient(url, `203.0.113.${index + 1}`);
      await start(client).catch(async (error: unknown) => {
        await client.stop();
        throw error;
      });
      return client.stop;
    },
  ]),
);

/**
 * Has strong bots play ordinary games, for about 20 choices a minute, and settles after the first, which starts their
 * thread. Stopping them gives the milliseconds that each later choice came after it was due, the shortest first.
 */
export async function watchOrdinaryBot(url: string): Promise<() => Promise<number[]>> {
  const client = new CarelessClient(url, '203.0.113.200');
  const waits: number[] = [];
  client.repeat(1000, async () => {
    let due: number | null = null;
    const socket = await botTable(client, { rounds: 6 });
    socket.on('view', ({ phase, play, clock }) => {
      if (due !== null) waits.push(clock.floor - due);
      const { seat } = play.turn;
      due =
        coachedState({ game: 'dice', view: play, seat, level: 3 }) &&
        dice.botTime(play, seat, 3, seededRandom);
      if (phase === 'over') socket.close();
    });
    while (socket.connected && client.isRunning) await client.wait(500);
  });
  while (waits.length === 0 && client.isRunning) await client.wait(100);
  return () => client.stop().then(() => waits.slice(1).sort((a, b) => a - b));
}

/** The moves that strong bots have left to the quick bot, from the server's `--metrics-port`. */
export async function botFallbacks(metricsPort: number): Promise<{ usual: number; unusual: number }> {
  const text = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  const counts = { usual: 0, unusual: 0 };
  for (const [, lane, count] of text.matchAll(/^tablee_bot_fallbacks_total\{lane="(\w+)".* (\d+)$/gm))
    counts[lane as keyof typeof counts] += Number(count);
  return counts;
}
