import type { Progress } from '../../polyomino/solver.ts';
import { nodeWorker } from '../../workers/node.ts';
import { type Job, type Outcome, perform } from './job.ts';

/** Most searches end sooner than threads would start. A longer one starts again on threads. */
const MILLIS_ALONE = 250;

interface SearchSettings {
  readonly threads: number;
  readonly millis: number;
  readonly onProgress: (progress: Progress) => void;
}

export interface SearchResult extends Outcome {
  readonly stopped?: 'timeout' | 'interrupt';
}

async function onThreads(
  jobs: readonly Job[],
  millis: number,
  onProgress: SearchSettings['onProgress'],
): Promise<SearchResult> {
  const script = new URL('./job-worker.js', import.meta.url);
  const workers = jobs.map(() => nodeWorker<Job, Outcome, Progress>(script));
  const reports: (Progress | Outcome)[] = jobs.map(() => ({ fraction: 0, tilings: 0 }));
  const sum = (of: (report: Progress | Outcome) => number): number =>
    reports.reduce((all, one) => all + of(one), 0);
  function note(i: number, report: Progress | Outcome): void {
    reports[i] = report;
    const fraction = sum((one) => ('fraction' in one ? one.fraction : 1)) / jobs.length;
    onProgress({ fraction, tilings: sum(({ tilings }) => tilings) });
  }
  const calls = jobs.map(async (job, i) =>
    note(i, await workers[i]!.call(job, (progress) => note(i, progress))),
  );
  let stop: (cause?: SearchResult['stopped']) => void;
  const ended = new Promise<SearchResult['stopped']>((resolve, reject) => {
    stop = resolve;
    Promise.all(calls).then(() => resolve(undefined), reject);
  });
  const interrupt = (): void => stop('interrupt');
  const timer = millis < Infinity ? setTimeout(() => stop('timeout'), millis) : undefined;
  process.once('SIGINT', interrupt);
  try {
    const stopped = await ended;
    const tilings = sum((one) => one.tilings);
    const complete =
      Number.isSafeInteger(tilings) && reports.every((one) => 'complete' in one && one.complete);
    return { ...reports[0], tilings: Math.min(tilings, Number.MAX_SAFE_INTEGER), complete, stopped };
  } finally {
    clearTimeout(timer);
    process.off('SIGINT', interrupt);
    await Promise.all(workers.map((worker) => worker.stop()));
  }
}

/** Searches until it knows, the time is up, or Ctrl-C is pressed. */
export async function search(
  job: Job,
  { threads, millis, onProgress }: SearchSettings,
): Promise<SearchResult> {
  const start = performance.now();
  const elapsed = (): number => performance.now() - start;
  const first = perform(job, () => elapsed() < Math.min(millis, MILLIS_ALONE));
  if (first.complete || first.tilings === Number.MAX_SAFE_INTEGER) return first;
  if (elapsed() >= millis) return { ...first, stopped: 'timeout' };
  const jobs = job.share
    ? Array.from({ length: threads }, (_, index) => ({ ...job, share: { index, count: threads } }))
    : [job];
  const result = await onThreads(jobs, millis - elapsed(), onProgress);
  return { ...result, tilings: Math.max(first.tilings, result.tilings) };
}
