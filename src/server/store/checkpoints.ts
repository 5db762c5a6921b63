import { nodeWorker } from '../../workers/node.ts';

const COMMITS_BETWEEN = 500;

/**
 * SQLite folds its log into the file within a commit, for which every table then waits some tens of milliseconds.
 * This does it earlier, on another thread.
 */
export class Checkpoints {
  readonly #thread = nodeWorker<string, void>(new URL('./checkpoint-worker.js', import.meta.url), {
    idleMillis: 30_000,
  });
  #commits = 0;
  #running: Promise<void> | null = null;

  /** `finish` makes a checkpoint between two commits: the log starts again only once none of it is left. */
  constructor(
    private readonly path: string,
    private readonly finish: () => Promise<void>,
  ) {}

  noteCommit(): void {
    if (++this.#commits < COMMITS_BETWEEN || this.#running) return;
    this.#commits = 0;
    this.#running = this.#thread
      .call(this.path)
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
