/** A number for each key, such as an address or a player. A key whose number falls to 0 is forgotten. */
export class Counts {
  readonly #counts = new Map<string, number>();

  get isEmpty(): boolean {
    return this.#counts.size === 0;
  }

  keys(): string[] {
    return [...this.#counts.keys()];
  }

  of(key: string): number {
    return this.#counts.get(key) ?? 0;
  }

  /** Gives the new number. */
  add(key: string, change: number): number {
    const count = this.of(key) + change;
    if (count > 0) this.#counts.set(key, count);
    else this.#counts.delete(key);
    return count;
  }
}
