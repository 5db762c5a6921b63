import type { WorkerClient } from '../../workers/client.ts';
import { nodeWorker } from '../../workers/node.ts';

const COMMITS_BETWEEN = 500;

/**
 * SQLite folds its log into the file within a commit, for which every table then waits some tens of milliseconds.
 * This does it earlier, on another thread.
 */
export class Checkpoints {
  readonly #thread: WorkerClient<void, void>;
  #commits = 0;
  #running: Promise<void> | null = null;

  /** `finish` makes a checkpoint between two commits: the log starts again only once none of it is left. */
  constructor(
    path: string,
    private readonly finish: () => Promise<void>,
  ) {
    const script = new URL('./checkpoint-worker.js', import.meta.url);
    this.#thread = nodeWorker(script, { workerData: path, idleMillis: 30_000 });
  }

  noteCommit(): void {
    if (++this.#commits < COMMITS_BETWEEN || this.#running) return;
    this.#commits = 0;
    this.#running = this.#thread
      .call()
      .then(this.finish)
      // SQLite's own checkpoints remain, and commits report what is wrong with the disk.
      .catch(() => undefined)
      .finally(() => (this.#running = null));
  }

  async stop(): Promise<void> {
    await this.#running;
    await this.#thread.stop();
  }
}
