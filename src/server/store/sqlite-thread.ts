import { Thread } from '../thread.ts';
import { SqlStore, type Store } from './store.ts';

/** SQLite blocks until the disk has written, so it runs on a thread of its own. */
export async function openSqliteThread(path: string): Promise<Store> {
  const thread = new Thread(new URL('./sqlite-worker.js', import.meta.url), path);
  const queries = Object.getOwnPropertyNames(SqlStore.prototype).map((query) => [
    query,
    (...args: unknown[]) => thread.call({ query, args }),
  ]);
  const store = Object.fromEntries(queries) as Store;
  try {
    await store.find('');
  } catch (error) {
    await thread.stop();
    throw error;
  }
  return { ...store, close: () => store.close().finally(() => thread.stop()) };
}
