// What the careless clients share: one made-up address, a count of what they did, and an end.
import { setTimeout as sleep } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { newToken, randomHex } from '../../src/protocol/player.ts';

/** A client that nobody stops stops by itself after either. */
const MAX_MILLIS = 900_000;
const MAX_ACTS = 2_000_000;
const PATIENCE = 60_000;

/** How often each thing was done, or each refusal met. */
export type Tally = Record<string, number>;
export type Stop = () => Promise<Tally>;
/** The fields of the server's answers that these clients read. */
interface Answer {
  readonly refused?: string;
  readonly code?: string;
  readonly n?: number;
}

export class CarelessClient {
  readonly #tally: Tally = {};
  readonly #sockets = new Set<Socket>();
  readonly #loops: Promise<void>[] = [];
  readonly #end = new AbortController();
  readonly #timer = setTimeout(() => void this.stop(), MAX_MILLIS).unref();
  #acts = 0;

  /** The server must be on loopback, and trust it as a proxy. */
  constructor(
    private readonly url: string,
    private readonly address: string,
  ) {
    if (new URL(url).hostname !== '127.0.0.1') throw new Error(`${url} is not on loopback.`);
  }

  get isRunning(): boolean {
    return !this.#end.signal.aborted;
  }

  count(what: string): void {
    this.#tally[what] = (this.#tally[what] ?? 0) + 1;
    if (++this.#acts === MAX_ACTS) void this.stop();
  }

  /** With a body, it is a POST. A long answer is not parsed, which would slow the process that measures. */
  async request(what: string, path: string, body?: string, token = newToken()): Promise<Answer> {
    const response = await fetch(`${this.url}api/${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      headers: {
        'x-forwarded-for': this.address,
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
      },
      body,
      signal: AbortSignal.timeout(PATIENCE),
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const answer: Answer = bytes.length < 1000 ? JSON.parse(bytes.toString()) : {};
    this.count(answer.refused ?? what);
    return answer;
  }

  async newTable(game: string, settings = {}, options = {}): Promise<string> {
    const { code, refused } = await this.request(
      'tables',
      'tables',
      JSON.stringify({ game, settings, options }),
    );
    if (!code) throw new Error(`No table: ${refused}`);
    return code;
  }

  /** `auth` has a table's `code`, or a `tournament`. */
  connect(auth: object, token = newToken()): Promise<Socket> {
    const socket = io(this.url, {
      auth: { protocol: 1, token, ...auth },
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      extraHeaders: { 'x-forwarded-for': this.address },
    });
    this.#sockets.add(socket);
    return new Promise((resolve, reject) =>
      socket.on('connect', () => resolve(socket)).on('connect_error', reject),
    );
  }

  async send(socket: Socket, action: { type: string; [field: string]: unknown }): Promise<Answer> {
    const answer: Answer = await socket
      .timeout(PATIENCE)
      .emitWithAck('command', { id: randomHex(8), action });
    this.count(answer.refused ?? action.type);
    return answer;
  }

  async sit(code: string, token = newToken()): Promise<Socket> {
    const socket = await this.connect({ code }, token);
    await this.send(socket, { type: 'sit', name: 'Careless', entropy: '' });
    return socket;
  }

  /** Cut short when the client stops. */
  async wait(time: number): Promise<void> {
    await sleep(Math.max(0, time), null, { signal: AbortSignal.any([this.#end.signal]) }).catch(
      () => undefined,
    );
  }

  /** Acts until the client stops, at most once in each period. */
  repeat(period: number, act: () => Promise<unknown>): void {
    const loop = async () => {
      while (this.isRunning) {
        const next = performance.now() + period;
        await act().catch(() => this.isRunning && this.count('failed'));
        await this.wait(next - performance.now());
      }
    };
    this.#loops.push(loop());
  }

  readonly stop: Stop = async () => {
    this.#end.abort();
    clearTimeout(this.#timer);
    for (const socket of this.#sockets) socket.close();
    await Promise.all(this.#loops);
    return this.#tally;
  };
}
