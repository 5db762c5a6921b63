import { workerData } from 'node:worker_threads';
import { answerCalls } from '../../workers/node.ts';
import type { StoreCall } from './sqlite-thread.ts';
import { openSqlite } from './sqlite.ts';
import { SqlStore } from './store.ts';

const opening = openSqlite(workerData as string).then((database) => new SqlStore(database));
// A failure to open is reported to the first call.
opening.catch(() => undefined);

answerCalls(async ({ part, query, args }: StoreCall) => {
  const store = await opening;
  const queries: object = part === null ? store : store[part];
  return (queries as Record<string, (...args: unknown[]) => unknown>)[query]!(...args);
});
