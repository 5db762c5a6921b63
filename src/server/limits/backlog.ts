import { refuse, type Refusal } from '../../table/refusal.ts';

/** Bounds the memory that an address's requests hold while they wait for their turns. */
export class Backlog {
  readonly #held = new Map<string, number>();

  constructor(private readonly maxBytes: number) {}

  /** Counts these bytes until `work` is done. */
  async hold<T>(
    address: string,
    bytes: number,
    work: () => Promise<T>,
  ): Promise<T | Refusal<'too-many-requests'>> {
    try {
      return this.#add(address, bytes) > this.maxBytes ? refuse('too-many-requests') : await work();
    } finally {
      this.#add(address, -bytes);
    }
  }

  #add(address: string, bytes: number): number {
    const total = (this.#held.get(address) ?? 0) + bytes;
    if (total === 0) this.#held.delete(address);
    else this.#held.set(address, total);
    return total;
  }
}
