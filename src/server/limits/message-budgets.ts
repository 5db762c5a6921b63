import type { Clock } from '../time/clock.ts';
import { TokenBucket } from './token-bucket.ts';

/** An address may send as much as this many sockets at their limit. A racer sends about a tenth of that limit. */
const SOCKETS_AT_FULL_RATE = 30;

/** What the sockets of each address may send together, on this server. */
export class MessageBudgets {
  readonly #budgets = new Map<string, { readonly bucket: TokenBucket; sockets: number }>();

  constructor(
    private readonly clock: Clock,
    private readonly perSocket: number,
  ) {}

  /** For a new socket, which calls `close` as it closes. */
  open(address: string): { readonly bucket: TokenBucket; close(): void } {
    const rate = SOCKETS_AT_FULL_RATE * this.perSocket;
    const budget = this.#budgets.get(address) ?? {
      bucket: new TokenBucket(this.clock, rate, 4 * rate),
      sockets: 0,
    };
    this.#budgets.set(address, budget);
    budget.sockets++;
    return {
      bucket: budget.bucket,
      close: () => void (--budget.sockets === 0 && this.#budgets.delete(address)),
    };
  }
}
