import { fitsInMessage } from '../protocol/message-size.ts';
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
    private readonly mustWait: () => boolean,
  ) {}

  /** A success waits for the view that shows it. */
  command(command: Command | TournamentCommand): Promise<Receipt> {
    if (!fitsInMessage(command)) return Promise.resolve(refuse('bad-message'));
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

  /** On a new connection, everything is due again, and a receipt from the last one may have been undone by a restore. */
  startOver(): void {
    for (const request of this.#pending) Object.assign(request, { sentAt: 0, playedAs: undefined });
    this.resendUnanswered();
  }

  /** Sends, in their order, the requests that have not been sent lately. */
  resendUnanswered(): void {
    for (const request of this.#pending) {
      if (Date.now() - request.createdAt > GIVE_UP_AFTER) request.settle(refuse('unreachable'));
      else if (Math.abs(Date.now() - request.sentAt) >= RESEND_AFTER) request.send();
    }
  }

  refuseAll(refusal: Refusal): void {
    for (const request of this.#pending) request.settle(refusal);
  }

  close(refusal: Refusal): void {
    this.#closed = refusal;
    this.refuseAll(refusal);
  }

  #add(resolve: (receipt: Receipt) => void, transmit: () => void): PendingRequest {
    const request: PendingRequest = {
      createdAt: Date.now(),
      sentAt: 0,
      send: () => {
        if (this.mustWait()) return;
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
