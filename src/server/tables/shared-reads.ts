/** Whoever asks for a code while it is being read waits for that same read, so nothing is loaded twice. */
export class SharedReads<T> {
  readonly #underWay = new Map<string, Promise<T>>();

  constructor(private readonly start: (code: string) => Promise<T>) {}

  read(code: string): Promise<T> {
    const reading = this.#underWay.get(code) ?? this.start(code).finally(() => this.#underWay.delete(code));
    this.#underWay.set(code, reading);
    return reading;
  }

  /** Settles once those that are under way have ended. */
  async settle(): Promise<void> {
    await Promise.allSettled(this.#underWay.values());
  }
}
