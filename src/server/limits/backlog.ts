import { refuse, type Refusal } from '../../table/refusal.ts';
import { Counts } from './counts.ts';

/** Bounds the memory that an address's requests hold while they wait for their turns. */
export class Backlog {
  readonly #held = new Counts();

  constructor(private readonly maxBytes: number) {}

  /** Counts these bytes until `work` is done. */
  async hold<T>(
    address: string,
    bytes: number,
    work: () => Promise<T>,
  ): Promise<T | Refusal<'too-many-requests'>> {
    try {
      return this.#held.add(address, bytes) > this.maxBytes ? refuse('too-many-requests') : await work();
    } finally {
      this.#held.add(address, -bytes);
    }
  }
}
