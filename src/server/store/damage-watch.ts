import { DAY } from '../../table/days.ts';
import type { Millis } from '../../table/game.ts';
import { nodeWorker } from '../../workers/node.ts';
import { isDamage } from './libsql.ts';
import { EMPTIED, NOT_OURS } from './failures.ts';

const FIRST_PAUSE: Millis = 1000;
const SHORTEST_PAUSE: Millis = 60_000;
const LONGEST_PAUSE: Millis = DAY;
/** So that checks take a thousandth of the time, however large the file. */
const PAUSE_PER_MILLISECOND = 1000;

const isLoss = (error: unknown): boolean => {
  const { message, code } = error as NodeJS.ErrnoException;
  return isDamage(error) || code === 'ENOENT' || message === EMPTIED || message === NOT_OURS;
};

/** Reads the whole SQLite file now and then, on a thread and a connection of its own, so that no move waits for it. */
export class DamageWatch {
  /** What is wrong, until a check finds nothing. */
  damage: Error | null = null;
  #timer: NodeJS.Timeout | undefined;
  #checking: Promise<void> | undefined;

  constructor(
    private readonly path: string,
    private readonly report: (error: unknown) => void,
  ) {}

  start(): void {
    this.#checkAfter(FIRST_PAUSE);
  }

  /** To be called when a query fails, since it may have met damage first. */
  noteFailure(error: unknown): void {
    if (isDamage(error) && this.damage === null) this.#found((error as Error).message);
  }

  /** Settles once a check that is under way has ended: a thread cannot be stopped inside SQLite. */
  async stop(): Promise<void> {
    await this.#checking;
    clearTimeout(this.#timer);
  }

  #checkAfter(pause: Millis): void {
    this.#timer = setTimeout(() => (this.#checking = this.#check()), pause).unref();
  }

  async #check(): Promise<void> {
    const startedAt = performance.now();
    const thread = nodeWorker<string, string | null>(new URL('./damage-worker.js', import.meta.url));
    try {
      const fault = await thread.call(this.path);
      if (fault === null) this.damage = null;
      else this.#found(fault);
    } catch (error) {
      if (isLoss(error)) this.#found((error as Error).message);
      else this.report(error);
    }
    await thread.stop();
    const pause = (performance.now() - startedAt) * PAUSE_PER_MILLISECOND;
    this.#checkAfter(Math.max(SHORTEST_PAUSE, Math.min(LONGEST_PAUSE, pause)));
  }

  #found(fault: string): void {
    this.damage = new Error(`${this.path} is damaged (${fault}). Stop the server, and restore a backup.`);
    this.report(this.damage);
  }
}
