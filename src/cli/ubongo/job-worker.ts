import { parentPort, workerData } from 'node:worker_threads';
import { type Job, perform } from './job.ts';

const REPORT_EVERY = 100;

let reportAt = 0;
const outcome = perform(workerData as Job, (progress) => {
  if (performance.now() < reportAt) return;
  reportAt = performance.now() + REPORT_EVERY;
  parentPort!.postMessage(progress);
});
parentPort!.postMessage(outcome);
