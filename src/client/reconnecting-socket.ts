import { io, type Socket } from 'socket.io-client';
import type { Millis } from '../table/game.ts';
import { isRefusal, type Refusal } from '../table/refusal.ts';
import { urlAt } from '../protocol/code.ts';
import type { ToClient, ToServer } from '../protocol/messages.ts';
import type { FromTournament } from '../protocol/tournament.ts';
import { PROTOCOL } from '../protocol/version.ts';

/** A connection that stays silent this long after a question is dead, though the system may not say so for minutes. */
const SILENCE: Millis = 4000;
const LATE_ANSWER: Millis = 15_000;
const TEMPORARY_REFUSALS = ['storage-failed', 'too-many-requests', 'unreachable'];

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

/** A socket that dials again whenever it is cut, turned away for a while, or found dead. */
export class ReconnectingSocket {
  readonly raw: Socket<ToClient & FromTournament, ToServer>;
  #waitingSince: Millis | null = null;

  /** It first dials when `redialIfDead` is called. */
  constructor({ server, ...subject }: Subject, onRefused: (refusal: Refusal) => void) {
    const { origin, pathname } = urlAt(server, 'socket.io');
    this.raw = io(origin, {
      path: pathname,
      auth: { protocol: PROTOCOL, ...subject },
      // Long polling would need every request to reach the same server.
      transports: ['websocket'],
      forceNew: true,
      autoConnect: false,
      reconnectionDelay: 200,
      reconnectionDelayMax: 2000,
      timeout: SILENCE,
    });
    const heard = (): void => void (this.#waitingSince = null);
    this.raw.io.on('open', () => (this.#waitingSince = Date.now()));
    this.raw.onAny(heard).on('connect', heard).on('disconnect', heard);
    this.raw.on('probe', (answer) => answer());
    this.raw.on('connect_error', ({ data }: Error & { data?: Refusal }) => {
      heard();
      if (data && isRefusal(data) && !TEMPORARY_REFUSALS.includes(data.refused)) onRefused(data);
    });
  }

  /** Asks once, if it is connected. The answer may never come. */
  ask<Answer>(
    question: 'sync' | 'command' | 'rematch',
    body: object,
    onAnswer: (answer: Answer) => void,
  ): void {
    if (!this.raw.connected) return;
    this.#waitingSince ??= Date.now();
    const socket = this.raw as Socket;
    socket.timeout(LATE_ANSWER).emit<string>(question, body, (error: Error | null, answer: Answer) => {
      if (error) return;
      this.#waitingSince = null;
      onAnswer(answer);
    });
  }

  /** To be called every second or so. */
  redialIfDead(): void {
    const isDead = this.#waitingSince !== null && Date.now() - this.#waitingSince > SILENCE;
    if (isDead || !this.raw.active) this.redial();
  }

  redial(): void {
    this.#waitingSince = null;
    this.raw.disconnect().connect();
  }
}
