import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { reportStorage } from './stored.ts';

/** Runs some work on a database, twice if need be. If it still fails, the player is told, and it gives `fallback`. */
type Attempt<Stores> = <T>(work: (db: IDBPDatabase<Stores>) => Promise<T>, fallback: T) => Promise<T>;

/** An IndexedDB database of version 1, which is opened when it is first used. Its version is its format's. */
export function database<Stores extends DBSchema>(
  name: string,
  create: (db: IDBPDatabase<Stores>) => void,
): Attempt<Stores> {
  let opened: Promise<IDBPDatabase<Stores>> | null = null;

  function open(): Promise<IDBPDatabase<Stores>> {
    return (opened ??= openDB<Stores>(name, 1, {
      upgrade(db, _old, _new, transaction) {
        // The open fails too, and says so.
        transaction.done.catch(() => undefined);
        create(db);
      },
      // A newer version in another tab must be free to migrate.
      blocking(_old, _new, event) {
        (event.target as IDBDatabase).close();
        opened = null;
      },
      terminated: () => (opened = null),
    }));
  }

  /** An open may fail once, and iOS drops a connection in the background without a word, so a failure closes it. */
  async function once<T>(work: (db: IDBPDatabase<Stores>) => Promise<T>): Promise<T> {
    const used = open();
    try {
      return await work(await used);
    } catch (error) {
      if (opened === used) opened = null;
      used.then((db) => db.close()).catch(() => undefined);
      throw error;
    }
  }

  return async (work, fallback) => {
    try {
      return await once(work).catch(() => once(work));
    } catch (error) {
      reportStorage((error as Error).name === 'VersionError' ? 'newer' : 'unwritable');
      return fallback;
    }
  };
}
