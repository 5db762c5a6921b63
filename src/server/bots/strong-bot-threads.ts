import { strongBotFor } from '../../games/strong-bots.ts';
import type { Millis } from '../../table/game.ts';
import type { BotQuestion } from '../../table/table.ts';
import { nodeWorker } from '../../workers/node.ts';
import type { Clock } from '../time/clock.ts';
import { AdviceQueue, type BotWorker, type FallbackCause } from './advice-queue.ts';

const IDLE: Millis = 600_000;
/** On Linux alone, a thread has a priority of its own. Moves come first, then the usual questions. */
const NICENESS = process.platform === 'linux' ? { usual: 5, unusual: 19 } : null;

export type Lane = 'usual' | 'unusual';

/** Told how long each question waited, and why it was left to the quick bot, if it was. */
export type BotWatcher = (lane: Lane, waited: Millis, fallback: FallbackCause | 'failure' | null) => void;

const workerFor = (lane: Lane): BotWorker =>
  nodeWorker(new URL('./worker.js', import.meta.url), { idleMillis: IDLE, workerData: NICENESS?.[lane] });

/**
 * Runs the strong bots of every game. Questions that may take seconds have a thread of their own, so they never delay
 * the usual ones. Each thread holds its memory only while some table has been asking it.
 */
export class StrongBotThreads {
  readonly #queues: Readonly<Record<Lane, AdviceQueue>>;

  constructor(
    private readonly clock: Clock,
    private readonly watcher: BotWatcher,
    startWorker = workerFor,
  ) {
    this.#queues = {
      usual: new AdviceQueue(clock, startWorker('usual')),
      unusual: new AdviceQueue(clock, startWorker('unusual'), NICENESS === null),
    };
  }

  /** Undefined leaves the move to the quick bot. */
  async advise(question: BotQuestion): Promise<unknown> {
    const bot = strongBotFor(question);
    if (!bot) return undefined;
    const lane = bot.isUsual(question) ? 'usual' : 'unusual';
    const askedAt = this.clock.monotonic();
    const advice = await this.#queues[lane].ask(question).catch((error: unknown) => {
      this.watcher(lane, this.clock.monotonic() - askedAt, 'failure');
      throw error;
    });
    this.watcher(lane, this.clock.monotonic() - askedAt, 'fallback' in advice ? advice.fallback : null);
    return 'move' in advice ? advice.move : undefined;
  }

  async stop(): Promise<void> {
    await Promise.all(Object.values(this.#queues).map((queue) => queue.stop()));
  }
}
