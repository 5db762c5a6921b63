import type { Progress } from '../../polyomino/search.ts';
import { type Count, countTilings } from '../../polyomino/solver.ts';
import { answerCalls } from '../../workers/node.ts';
import type { CountJob } from './count.ts';
import { now, REPORT_EVERY } from './search.ts';

answerCalls<CountJob, Count, Progress>(({ puzzle, share }, report) => {
  let reportAt = 0;
  function onProgress(progress: Progress): void {
    if (now() < reportAt) return;
    reportAt = now() + REPORT_EVERY;
    report(progress);
  }
  return countTilings(puzzle, { share, onProgress });
});
