import type { Puzzle } from '../../polyomino/puzzle.ts';
import { type Progress, type Share, WHOLE } from '../../polyomino/search.ts';
import { type Count, counting } from '../../polyomino/solver.ts';
import { now, onThisThread, type SearchSettings, type Stop } from './search.ts';

/** Most counts end sooner than threads would pay for their start. A longer one starts again on threads. */
const MILLIS_ALONE = 250;

export interface CountJob {
  readonly puzzle: Puzzle;
  readonly share: Share;
}

export interface Counted extends Count {
  readonly stopped?: Stop;
}

async function onWorkers(
  puzzle: Puzzle,
  count: number,
  { endsAt, onProgress }: SearchSettings,
): Promise<Counted> {
  const { nodeWorker } = await import('../../workers/node.ts');
  const script = new URL('./count-worker.js', import.meta.url);
  const workers = Array.from({ length: count }, () => nodeWorker<CountJob, Count, Progress>(script));
  const reports: (Progress | Count)[] = workers.map(() => ({ fraction: 0, tilings: 0 }));
  const sum = (of: (report: Progress | Count) => number): number =>
    reports.reduce((all, one) => all + of(one), 0);
  function note(i: number, report: Progress | Count): void {
    reports[i] = report;
    const fraction = sum((one) => ('fraction' in one ? one.fraction : 1)) / count;
    onProgress({ fraction, tilings: sum(({ tilings }) => tilings) });
  }
  const calls = workers.map(async (worker, index) =>
    note(index, await worker.call({ puzzle, share: { index, count } }, (progress) => note(index, progress))),
  );
  let stop: (cause?: Stop) => void;
  const ended = new Promise<Stop | undefined>((resolve, reject) => {
    stop = resolve;
    Promise.all(calls).then(() => resolve(undefined), reject);
  });
  const interrupt = (): void => stop('interrupt');
  const timer =
    endsAt < Infinity ? setTimeout(() => stop('timeout'), Math.max(0, endsAt - now())) : undefined;
  process.once('SIGINT', interrupt);
  try {
    const stopped = await ended;
    const tilings = sum((one) => one.tilings);
    const complete =
      Number.isSafeInteger(tilings) && reports.every((one) => 'complete' in one && one.complete);
    return { tilings: Math.min(tilings, Number.MAX_SAFE_INTEGER), complete, stopped };
  } finally {
    clearTimeout(timer);
    process.off('SIGINT', interrupt);
    await Promise.all(workers.map((worker) => worker.stop()));
  }
}

/** Counts until it knows, the time is up, or Ctrl-C is pressed. */
export async function countOnThreads(
  puzzle: Puzzle,
  threads: number,
  settings: SearchSettings,
): Promise<Counted> {
  const endsAt = Math.min(settings.endsAt, threads > 1 ? now() + MILLIS_ALONE : Infinity);
  const alone = await onThisThread(counting(puzzle, WHOLE), { ...settings, endsAt });
  if (!alone.stopped) return alone.result;
  const { stopped, reached } = alone;
  if (stopped === 'interrupt' || now() >= settings.endsAt)
    return { tilings: reached.tilings, complete: false, stopped };
  const shared = await onWorkers(puzzle, threads, settings);
  return { ...shared, tilings: Math.max(reached.tilings, shared.tilings) };
}
