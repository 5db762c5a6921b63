import type { Millis } from '../table/game.ts';

/** The server's wall clock, from this device's and the answers to `sync`. */
export class ServerClock {
  /** The difference between the two clocks lies between these. */
  #least = -Infinity;
  #most = Infinity;

  get isSet(): boolean {
    return this.#most < Infinity;
  }

  /** The server read its clock at some moment between the question and the answer. */
  learn(askedAt: Millis, serverTime: Millis, answeredAt: Millis): void {
    const [least, most] = [serverTime - answeredAt, serverTime - askedAt];
    // Bounds that cannot both hold mean that a clock has been set, or has drifted.
    const agrees = least <= this.#most && most >= this.#least;
    this.#least = agrees ? Math.max(this.#least, least) : least;
    this.#most = agrees ? Math.min(this.#most, most) : most;
  }

  at(deviceTime: Millis): Millis {
    return this.isSet ? deviceTime + Math.round((this.#least + this.#most) / 2) : deviceTime;
  }
}
