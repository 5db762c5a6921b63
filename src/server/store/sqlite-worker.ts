import { workerData } from 'node:worker_threads';
import type { Millis } from '../../table/game.ts';
import { answerCalls } from '../../workers/node.ts';
import { isOutOfSpace } from './libsql.ts';
import type { StoreCall } from './sqlite-thread.ts';
import { openSqlite } from './sqlite.ts';
import { SqlStore } from './store.ts';

const FIT_LOG_EVERY: Millis = 1000;

const opening = openSqlite(workerData as string).then((database) => {
  // It fails only once the store is closed.
  setInterval(() => database.fitLog().catch(() => undefined), FIT_LOG_EVERY).unref();
  return { database, store: new SqlStore(database) };
});
// A failure to open is reported to the first call.
opening.catch(() => undefined);

answerCalls(async ({ part, query, args }: StoreCall) => {
  const { database, store } = await opening;
  const queries: object = part === null ? store : store[part];
  const run = (): unknown => (queries as Record<string, (...args: unknown[]) => unknown>)[query]!(...args);
  try {
    return await run();
  } catch (error) {
    if (!isOutOfSpace(error)) throw error;
    await database.checkpoint();
    // The store's own queries are one transaction each, so nothing of a failed one is left. A part's may be several.
    if (part !== null) throw error;
    return run();
  }
});
