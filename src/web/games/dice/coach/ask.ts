// Asks the coach, in a worker. No part of the coach is fetched before the first question.
import type { Answer, Progress, Question } from '../../../../games/dice/coach/question.ts';
import { refuse, type Refusal } from '../../../../table/refusal.ts';
import { browserWorker } from '../../../../workers/browser.ts';
import { percent } from '../../../language/formats.ts';

/** The worker could not be fetched, or stopped. */
type Failure = Refusal<'coach-failed'>;

const worker = browserWorker<Question, Answer, number>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  { idleMillis: 5 * 60_000 },
);

/** It never rejects. */
export async function ask<Q extends Question>(
  question: Q,
  progress?: Progress,
): Promise<Answer<Q> | Failure> {
  function report(fraction: number): void {
    // `Intl` is slow to start, and the answer needs it. Started any sooner, it would hold up the worker's own start.
    if (fraction === 0) percent(0.5, 1);
    progress?.(fraction);
  }
  try {
    return (await worker.call(question, report)) as Answer<Q>;
  } catch {
    // A coach that has thrown may have left its tables half written, so the next question gets a new one.
    await worker.stop();
    return refuse('coach-failed');
  }
}
