import { workerData } from 'node:worker_threads';
import { answerCalls } from '../thread.ts';
import { openSqlite } from './sqlite.ts';
import { SqlStore } from './store.ts';

const opening = openSqlite(workerData as string).then((database) => new SqlStore(database));
// The first call reports it.
opening.catch(() => undefined);

answerCalls(async ({ query, args }: { query: keyof SqlStore; args: never[] }) => {
  const store = await opening;
  return (store[query] as (...args: never[]) => unknown)(...args);
});
