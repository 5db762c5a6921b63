import type { Millis } from '../../table/game.ts';
import type { Clock } from '../time/clock.ts';
import { MEGABYTE, type Limits } from './limits.ts';

/** Adds to a count that all servers share, and gives its total. Null while it cannot be reached. */
export type SharedCount = (key: string, amount: number, lifetime: Millis) => Promise<number | null>;

/** So many for each address in each period. While the shared count is out of reach, each server counts alone. */
export class Quota {
  #counts = new Map<string, number>();
  #period = 0;

  constructor(
    private readonly clock: Clock,
    private readonly name: string,
    private readonly limit: number,
    private readonly length: Millis,
    private readonly shared?: SharedCount,
  ) {}

  /** False past the limit. */
  async take(address: string, amount = 1): Promise<boolean> {
    return (await this.#add(address, amount)) <= this.limit;
  }

  /** Undoes a `take`. */
  async giveBack(address: string, amount = 1): Promise<void> {
    if (this.#period === this.#periodNow && this.#counts.get(address)) await this.#add(address, -amount);
  }

  async isSpent(address: string): Promise<boolean> {
    return (await this.#add(address, 0)) >= this.limit;
  }

  get #periodNow(): number {
    return Math.floor(this.clock.now() / this.length);
  }

  async #add(address: string, amount: number): Promise<number> {
    const period = this.#periodNow;
    if (period !== this.#period) [this.#period, this.#counts] = [period, new Map<string, number>()];
    const own = (this.#counts.get(address) ?? 0) + amount;
    if (amount !== 0) this.#counts.set(address, own);
    return Math.max(
      own,
      (await this.shared?.(`${this.name}:${period}:${address}`, amount, this.length)) ?? 0,
    );
  }
}

export type Quotas = Readonly<
  Record<
    | 'requests'
    | 'subscriptions'
    | 'circles'
    | 'tables'
    | 'tournaments'
    | 'wrongCodes'
    | 'wrongPassphrases'
    | 'newCodes'
    | 'syncBytes'
    | 'storedBytes',
    Quota
  >
>;

export function quotasOf(clock: Clock, limits: Limits, shared?: SharedCount): Quotas {
  return {
    requests: new Quota(clock, 'requests', limits.requestsPerMinute, 60_000, shared),
    subscriptions: new Quota(clock, 'subscriptions', limits.subscriptionsPerHour, 3_600_000, shared),
    circles: new Quota(clock, 'circles', limits.circlesPerHour, 3_600_000, shared),
    tables: new Quota(clock, 'tables', limits.tablesPerHour, 3_600_000, shared),
    tournaments: new Quota(clock, 'tournaments', limits.tournamentsPerHour, 3_600_000, shared),
    wrongCodes: new Quota(clock, 'wrong-codes', limits.wrongCodesPerMinute, 60_000, shared),
    wrongPassphrases: new Quota(clock, 'wrong-phrases', limits.wrongPassphrasesPerHour, 3_600_000, shared),
    newCodes: new Quota(clock, 'new-codes', limits.newCodesPerMinute, 60_000, shared),
    syncBytes: new Quota(clock, 'sync-bytes', limits.syncMegabytesPerMinute * MEGABYTE, 60_000, shared),
    storedBytes: new Quota(
      clock,
      'stored-bytes',
      limits.storedMegabytesPerHour * MEGABYTE,
      3_600_000,
      shared,
    ),
  };
}
