// Tables of four real sockets, playing dice.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { newToken, randomHex } from '../../src/protocol/player.ts';
import { granted } from '../../tests/testing/players.ts';
import { collectGarbage } from './collect.ts';
import { centile } from './figures.ts';
import type { Target } from './targets.ts';

export const NAMES = ['Ann', 'Bob', 'Zoé', 'Sam'];
export const ROLL = { type: 'roll', keep: [] };
/** The clients would collect their garbage by themselves after much more than this. */
const LONGEST_STRETCH = 10_000;

class Party {
  readonly sockets: Socket[] = [];
  readonly #headers;
  code = '';
  view;
  #onView: (n: number) => void = () => undefined;

  constructor(
    private readonly target: Target,
    private readonly index: number,
  ) {
    this.#headers = { 'x-forwarded-for': `10.1.${index >> 8}.${index & 255}` };
  }

  async ask(path: string, body?: object) {
    const headers = { ...this.#headers, 'content-type': 'application/json' };
    const request = { headers, method: body ? 'POST' : 'GET', body: JSON.stringify(body) };
    return granted(await (await fetch(`${this.target.urls[0]}api/${path}`, request)).json());
  }

  async sitDown(players: number) {
    const { urls, isRelay } = this.target;
    const setup = { game: 'dice', settings: { startAt: players, clock: 3600 } };
    this.code = isRelay ? `T${this.index}` : (await this.ask('tables', setup)).code;
    for (const name of NAMES.slice(0, players)) {
      const auth = { protocol: 1, code: this.code, token: newToken() };
      const socket = io(urls[(this.target.isSticky ? this.index : this.sockets.length) % urls.length], {
        auth,
        extraHeaders: this.#headers,
        transports: ['websocket'],
        forceNew: true,
        reconnection: false,
      });
      this.sockets.push(socket);
      socket.on('view', (view) => {
        if (view.n > (this.view?.n ?? 0)) this.view = view;
        this.#onView(view.n);
      });
      await once(socket, 'connect');
      if (isRelay) this.view = (await socket.emitWithAck('sync', { n: 0 })).view;
      else
        granted(
          await socket.emitWithAck('command', { id: 'sit', action: { type: 'sit', name, entropy: '' } }),
        );
    }
  }

  /** The time from sending a move until all have its view. */
  async move(): Promise<number> {
    const { n, play } = this.view;
    const { seat } = play.turn;
    const sentAt = performance.now();
    let screens = 0;
    const shown = new Promise<number>((resolve) => {
      this.#onView = (got) =>
        void (got === n + 1 && ++screens === this.sockets.length && resolve(performance.now()));
    });
    const command = { id: randomHex(8), seen: n, action: { type: 'move', seat, move: ROLL } };
    granted(await this.sockets[seat]!.emitWithAck('command', command));
    return (await shown) - sentAt;
  }
}

async function inParallel<T>(items: T[], work: (item: T, index: number) => Promise<unknown>) {
  const queue = items.entries();
  await Promise.all(
    Array.from({ length: 20 }, async () => {
      for (const [index, item] of queue) await work(item, index);
    }),
  );
}

/** Tables have three players where a fourth would be more than `maxSockets`. */
export async function gather(target: Target, tables: number, maxSockets = Infinity) {
  const parties = Array.from({ length: tables }, (_, table) => new Party(target, table));
  await inParallel(parties, (party, table) => party.sitDown(3 * tables + table < maxSockets ? 4 : 3));
  while (parties.some(({ view }) => view.play?.turn.phase !== 'rolling')) await sleep(100);

  return {
    sockets: parties.reduce((sum, { sockets }) => sum + sockets.length, 0),
    /** Each table moves this many times, one in each period, or as fast as it can if that is 0. */
    async play(moves: number, period: number) {
      const before = await target.time();
      const times: number[] = [];
      let seconds = 0;
      const movesAtOnce = Math.ceil(LONGEST_STRETCH / period);
      for (let done = 0; done < moves; done += movesAtOnce) {
        collectGarbage();
        const start = performance.now();
        await Promise.all(
          parties.map(async (party, table) => {
            for (let move = 0; move < Math.min(movesAtOnce, moves - done); move++) {
              const wait = start + (move + table / tables) * period - performance.now();
              if (wait > 0) await sleep(wait);
              times.push(await party.move());
            }
          }),
        );
        seconds += (performance.now() - start) / 1000;
      }
      const after = await target.time();
      return {
        median: centile(times, 0.5),
        p99: centile(times, 0.99),
        longest: times.reduce((a, b) => Math.max(a, b)),
        rate: times.length / seconds,
        cpu: (after.cpu - before.cpu) / times.length,
        database: ((after.database ?? 0) - (before.database ?? 0)) / times.length,
        viewBytes: JSON.stringify(parties[0].view).length,
        busy: (after.busy - before.busy) / times.length,
      };
    },
    /** Throws if an event that players saw is missing from its record. */
    async checkRecords() {
      let lost = 0;
      await inParallel(parties, async (party) => {
        const { events } = await party.ask(`tables/${party.code}/record`);
        lost += Math.max(0, party.view.n - events.length);
      });
      if (lost > 0) throw new Error(`${lost} events were shown and not stored.`);
    },
    leave: () => parties.forEach(({ sockets }) => sockets.forEach((socket) => socket.close())),
  };
}
