import type { Command, Receipt } from '../table/action.ts';
import type { Millis } from '../table/game.ts';
import { isRefusal, refuse, type Refusal } from '../table/refusal.ts';
import type { TournamentCommand } from '../tournament/action.ts';
import type { ReconnectingSocket } from './reconnecting-socket.ts';

const RESEND_AFTER: Millis = 1500;
const GIVE_UP_AFTER: Millis = 30_000;

interface PendingRequest {
  readonly createdAt: Millis;
  sentAt: Millis;
  /** The event that it became, which the view does not show yet. */
  playedAs?: number;
  send(): void;
  settle(receipt: Receipt): void;
}

/**
 * Sends requests again until they are answered. A command keeps its id, so it is played once. None waits for the
 * answer to the one before, which would cost a distant racer a round trip.
 */
export class Outbox {
  readonly #pending = new Set<PendingRequest>();
  #shown = 0;
  #closed: Refusal | null = null;

  constructor(
    private readonly socket: ReconnectingSocket,
    private readonly askForView: () => void,
  ) {}

  /** A success waits for the view that shows it. */
  command(command: Command | TournamentCommand): Promise<Receipt> {
    return new Promise((resolve) => {
      const request = this.#add(resolve, () =>
        this.socket.ask<Receipt>('command', command, (receipt) => {
          if (isRefusal(receipt) || receipt.n <= this.#shown) return request.settle(receipt);
          request.playedAs = receipt.n;
          this.askForView();
        }),
      );
    });
  }

  rematch(pass?: string): Promise<{ readonly code: string } | Refusal> {
    return new Promise((resolve) => {
      const request = this.#add(
        (receipt) => isRefusal(receipt) && resolve(receipt),
        () =>
          this.socket.ask<{ code: string } | Refusal>('rematch', { pass }, (next) => {
            this.#pending.delete(request);
            resolve(next);
          }),
      );
    });
  }

  /** Settles the commands whose events are in view number `n`. */
  shown(n: number): void {
    this.#shown = n;
    for (const request of this.#pending) {
      if (request.playedAs !== undefined && request.playedAs <= n) request.settle({ n: request.playedAs });
    }
  }

  /** Sends, in their order, the requests that have waited this long. */
  resend(age: Millis = 0): void {
    for (const request of this.#pending) {
      if (Date.now() - request.createdAt > GIVE_UP_AFTER) request.settle(refuse('unreachable'));
      else if (Math.abs(Date.now() - request.sentAt) >= age) request.send();
    }
  }

  resendUnanswered(): void {
    this.resend(RESEND_AFTER);
  }

  close(refusal: Refusal): void {
    this.#closed = refusal;
    for (const request of this.#pending) request.settle(refusal);
  }

  #add(resolve: (receipt: Receipt) => void, transmit: () => void): PendingRequest {
    const request: PendingRequest = {
      createdAt: Date.now(),
      sentAt: 0,
      send() {
        request.sentAt = Date.now();
        transmit();
      },
      settle: (receipt) => {
        this.#pending.delete(request);
        resolve(receipt);
      },
    };
    this.#pending.add(request);
    if (this.#closed) request.settle(this.#closed);
    else request.send();
    return request;
  }
}
