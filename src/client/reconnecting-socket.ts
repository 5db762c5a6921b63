import { io, type Socket } from 'socket.io-client';
import type { Millis } from '../table/game.ts';
import { isRefusal, type Refusal } from '../table/refusal.ts';
import { urlAt } from '../protocol/code.ts';
import type { ToClient, ToServer } from '../protocol/messages.ts';
import type { FromTournament } from '../protocol/tournament.ts';
import { PROTOCOL } from '../protocol/version.ts';
import { isPassing } from '../protocol/refusals.ts';

/** A connection that stays silent this long after a question is dead, though the system may not say so for minutes. */
const SILENCE: Millis = 4000;
const LATE_ANSWER: Millis = 15_000;

export interface Address {
  /** The base URL of the page, which may have a sub-path. */
  readonly server: string;
  readonly code: string;
  /** The player's secret: 16 to 128 letters, digits, dots, hyphens or underscores. */
  readonly token: string;
}

/** A table, a tournament, or a player's lists. */
export type Subject = Omit<Address, 'code'> &
  ({ readonly code: string } | { readonly tournament: string } | { readonly watch: 'my-tables' });

export type RawSocket = Socket<ToClient & FromTournament, ToServer>;

/** A socket that dials again whenever it is cut, turned away for a while, or found dead. */
export class ReconnectingSocket {
  #raw: RawSocket | undefined;
  #waitingSince: Millis | null = null;

  /** It costs nothing until `redialIfDead` first dials, when `listen` is called. */
  constructor(
    private readonly subject: Subject,
    private readonly listen: (raw: RawSocket) => void,
    private readonly onRefused: (refusal: Refusal) => void,
  ) {}

  /** Undefined unless it is connected. */
  get connected(): RawSocket | undefined {
    return this.#raw?.connected ? this.#raw : undefined;
  }

  /** Asks once, if it is connected. The answer may never come. */
  ask<Answer>(
    question: 'sync' | 'command' | 'rematch',
    body: object,
    onAnswer: (answer: Answer) => void,
  ): void {
    const socket = this.connected as Socket | undefined;
    if (!socket) return;
    this.#waitingSince ??= Date.now();
    socket.timeout(LATE_ANSWER).emit<string>(question, body, (error: Error | null, answer: Answer) => {
      if (error) return;
      this.#waitingSince = null;
      onAnswer(answer);
    });
  }

  /** To be called every second or so. */
  redialIfDead(): void {
    const isDead = this.#waitingSince !== null && Date.now() - this.#waitingSince > SILENCE;
    if (isDead || !this.#raw?.active) this.redial();
  }

  redial(): void {
    this.#waitingSince = null;
    if (this.#raw) this.#raw.disconnect().connect();
    else this.listen((this.#raw = this.#open()));
  }

  hangUp(): void {
    this.#raw?.disconnect();
  }

  #open(): RawSocket {
    const { server, ...auth } = this.subject;
    const { origin, pathname } = urlAt(server, 'socket.io');
    const raw: RawSocket = io(origin, {
      path: pathname,
      auth: { protocol: PROTOCOL, ...auth },
      // Long polling would need every request to reach the same server.
      transports: ['websocket'],
      forceNew: true,
      reconnectionDelay: 200,
      reconnectionDelayMax: 2000,
      timeout: SILENCE,
    });
    const heard = (): void => void (this.#waitingSince = null);
    raw.io.on('open', () => (this.#waitingSince = Date.now()));
    raw.onAny(heard).on('connect', heard).on('disconnect', heard);
    // Socket.IO would send by itself, on the next connection, what it could not send on the last.
    raw.on('disconnect', () => (raw.sendBuffer = []));
    raw.on('probe', (answer) => answer());
    return raw.on('connect_error', ({ data }: Error & { data?: Refusal }) => {
      heard();
      if (data && isRefusal(data) && !isPassing(data)) this.onRefused(data);
    });
  }
}
