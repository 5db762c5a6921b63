import type { Millis } from '../../table/game.ts';
import { Queue } from '../../table/queue.ts';
import { sleep, type Clock } from '../time/clock.ts';

/** Work that may be done without a rest, such as for a whole room's phones at the end of a round. */
const BURST: Millis = 2000;
/** A task that takes longer is waiting for storage, and holds up the next no further. */
const LONGEST_TURN: Millis = 250;
const MAX_WAITING = 1000;

interface Line {
  readonly queue: Queue;
  waiting: number;
  /** When the work done so far will have been paid for, at the line's share of the time. */
  paidAt: Millis;
}

/** Has costly work take turns: one task at a time for each key, such as an address, and only for a share of the time. */
export class Pacer {
  readonly #lines = new Map<string, Line>();
  #sweptAt = -Infinity;

  /** `share` is the part of the time that one key may keep busy, once its burst is spent. */
  constructor(
    private readonly clock: Clock,
    private readonly share: number,
  ) {}

  /** More work for this key should be refused. */
  isSwamped(key: string): boolean {
    return (this.#lines.get(key)?.waiting ?? 0) >= MAX_WAITING;
  }

  /** The task should be short, since nothing interrupts it. It must not wait for another task of the same key. */
  run<T>(key: string, task: () => Promise<T>): Promise<T> {
    this.#sweep();
    const line = this.#lines.get(key) ?? { queue: new Queue(), waiting: 0, paidAt: -Infinity };
    this.#lines.set(key, line);
    line.waiting++;
    return new Promise((resolve, reject) => {
      void line.queue.run(() => this.#takeTurn(line, async () => resolve(await task()), reject));
    });
  }

  async #takeTurn(line: Line, task: () => Promise<void>, onFailure: (error: unknown) => void): Promise<void> {
    const { clock, share } = this;
    const rest = line.paidAt - BURST / share - clock.monotonic();
    if (rest > 0 && share < 1) await sleep(clock, rest);
    const startedAt = clock.monotonic();
    let cancel: (() => void) | undefined;
    await new Promise<void>((done) => {
      cancel = clock.schedule(done, LONGEST_TURN);
      void task().catch(onFailure).then(done);
    });
    cancel?.();
    line.paidAt =
      Math.max(line.paidAt, startedAt) + Math.min(clock.monotonic() - startedAt, LONGEST_TURN) / share;
    line.waiting--;
  }

  #sweep(): void {
    const now = this.clock.monotonic();
    if (now - this.#sweptAt < BURST) return;
    this.#sweptAt = now;
    for (const [key, { waiting, paidAt }] of this.#lines)
      if (waiting === 0 && paidAt < now) this.#lines.delete(key);
  }
}
