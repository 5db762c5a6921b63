/** The last `room` values that were set. */
export class Cache<Value> {
  readonly #values = new Map<string, Value>();

  constructor(readonly room: number) {}

  get(key: string): Value | undefined {
    return this.#values.get(key);
  }

  set(key: string, value: Value): void {
    // A map lists its keys in the order in which they were added.
    this.#values.delete(key);
    this.#values.set(key, value);
    if (this.#values.size > this.room) this.#values.delete(this.#values.keys().next().value!);
  }
}
