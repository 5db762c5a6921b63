import type { Millis } from '../../table/game.ts';
import type { BotQuestion } from '../../table/table.ts';
import type { WorkerClient } from '../../workers/client.ts';
import { sleep, type Clock } from '../time/clock.ts';

/** Past either, the quick bot moves, so that a busy thread never holds a game up. */
const MAX_WAITING = 256;
const TIMEOUT: Millis = 8000;
/** A question that has waited longer would likely be answered too late, and make the next one late too. */
const LATEST_START: Millis = 6000;

export type FallbackCause = 'queue-full' | 'timeout';
type Advice = { readonly move: unknown } | { readonly fallback: FallbackCause };
export type BotWorker = Pick<WorkerClient<BotQuestion, unknown>, 'call' | 'stop'>;

interface Waiting {
  readonly question: BotQuestion;
  readonly askedAt: Millis;
  resolve(advice: Advice): void;
  reject(error: unknown): void;
}

/**
 * Hands one worker one question at a time, so that those that have expired can be dropped. A table asks again only
 * once it has been answered, so the order of arrival gives each table its turn.
 */
export class AdviceQueue {
  readonly #waiting = new Set<Waiting>();
  #isWorking = false;

  /** If `rests`, the worker is left idle after each question for as long as that one took. */
  constructor(
    private readonly clock: Clock,
    private readonly worker: BotWorker,
    private readonly rests = false,
  ) {}

  /** Rejects if the worker fails. */
  async ask(question: BotQuestion): Promise<Advice> {
    if (this.#waiting.size >= MAX_WAITING) return { fallback: 'queue-full' };
    let cancelTimeout: (() => void) | undefined;
    return new Promise<Advice>((resolve, reject) => {
      const waiting = { question, askedAt: this.clock.monotonic(), resolve, reject };
      cancelTimeout = this.clock.schedule(() => this.#drop(waiting), TIMEOUT);
      this.#waiting.add(waiting);
      if (!this.#isWorking) void this.#work();
    }).finally(() => cancelTimeout?.());
  }

  stop(): Promise<void> {
    for (const waiting of this.#waiting) waiting.resolve({ move: undefined });
    this.#waiting.clear();
    return this.worker.stop();
  }

  #drop(waiting: Waiting): void {
    this.#waiting.delete(waiting);
    waiting.resolve({ fallback: 'timeout' });
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    for (const waiting of this.#waiting) {
      const startedAt = this.clock.monotonic();
      if (startedAt - waiting.askedAt > LATEST_START) {
        this.#drop(waiting);
        continue;
      }
      this.#waiting.delete(waiting);
      try {
        waiting.resolve({ move: await this.worker.call(waiting.question) });
        if (this.rests) await sleep(this.clock, Math.min(this.clock.monotonic() - startedAt, TIMEOUT / 4));
      } catch (error) {
        waiting.reject(error);
      }
    }
    this.#isWorking = false;
  }
}
