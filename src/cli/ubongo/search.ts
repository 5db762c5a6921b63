import type { Progress, Slices } from '../../polyomino/search.ts';

/** In milliseconds. */
export const REPORT_EVERY = 100;

export type Stop = 'timeout' | 'interrupt';

export interface SearchSettings {
  /** By `now`. */
  readonly endsAt: number;
  readonly onProgress: (progress: Progress) => void;
}

type Ending<Result> =
  | { readonly result: Result; readonly stopped?: never }
  | { readonly result?: never; readonly stopped: Stop; readonly reached: Progress };

// `performance.now()` would load a module of Node's first.
export const now = (): number => 1000 * process.uptime();

/** Searches until it knows, the time is up, or Ctrl-C is pressed. */
export async function onThisThread<Result>(
  slices: Slices<Result>,
  { endsAt, onProgress }: SearchSettings,
): Promise<Ending<Result>> {
  let isInterrupted = false;
  const interrupt = (): void => void (isInterrupted = true);
  process.once('SIGINT', interrupt);
  try {
    for (let reportAt = now() + REPORT_EVERY; ;) {
      const { done, value } = slices.next();
      if (done) return { result: value };
      const isLate = now() >= endsAt;
      if (!isLate && now() < reportAt) continue;
      onProgress(value);
      // A signal is heard only between turns of the event loop.
      await new Promise((resolve) => setTimeout(resolve));
      if (isInterrupted || isLate)
        return { stopped: isInterrupted ? 'interrupt' : 'timeout', reached: value };
      reportAt = now() + REPORT_EVERY;
    }
  } finally {
    process.off('SIGINT', interrupt);
    slices.return?.();
  }
}
