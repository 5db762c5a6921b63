// Local games in IndexedDB: a row for each table, and one for each event. The database's version is the format's.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import type { TableEvent } from '../../../table/event.ts';
import { reportStorage } from '../../storage/stored.ts';

const saveSchema = v.object({
  game: v.string(),
  code: v.string(),
  commitment: v.string(),
  secret: v.string(),
  // The rest follows from the log, and is here so that a list need not replay every game.
  updatedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  players: v.array(v.string()),
  scores: v.array(v.number()),
  winners: v.array(v.number()),
});
export type Save = v.InferOutput<typeof saveSchema>;

interface Stores extends DBSchema {
  tables: { key: string; value: Save };
  events: { key: [code: string, n: number]; value: TableEvent };
}

let opened: Promise<IDBPDatabase<Stores>> | null = null;

function database(): Promise<IDBPDatabase<Stores>> {
  return (opened ??= openDB<Stores>('tablee', 1, {
    upgrade(db, _old, _new, transaction) {
      // The open fails too, and says so.
      transaction.done.catch(() => undefined);
      db.createObjectStore('tables', { keyPath: 'code' });
      db.createObjectStore('events');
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
async function withDatabase<T>(work: (db: IDBPDatabase<Stores>) => Promise<T>): Promise<T> {
  const used = database();
  try {
    return await work(await used);
  } catch (error) {
    if (opened === used) opened = null;
    used.then((db) => db.close()).catch(() => undefined);
    throw error;
  }
}

async function attempt<T>(work: (db: IDBPDatabase<Stores>) => Promise<T>, fallback: T): Promise<T> {
  try {
    return await withDatabase(work).catch(() => withDatabase(work));
  } catch (error) {
    reportStorage((error as Error).name === 'VersionError' ? 'newer' : 'unwritable');
    return fallback;
  }
}

const after = (code: string, n: number): IDBKeyRange => IDBKeyRange.bound([code, n + 1], [code, Infinity]);

/**
 * Stores whatever storage lacks of a log, all of it or none: a game that another tab has deleted comes back whole.
 * `taken` means that storage holds more than the `known` events, so another tab got there first.
 */
export function storeEvents(
  save: Save,
  events: readonly TableEvent[],
  known: number,
): Promise<'stored' | 'taken' | 'failed'> {
  return attempt<'stored' | 'taken' | 'failed'>(async (db) => {
    const transaction = db.transaction(['tables', 'events'], 'readwrite');
    transaction.done.catch(() => undefined);
    const log = transaction.objectStore('events');
    const stored = await log.count(after(save.code, 0));
    if (stored > known) return 'taken';
    await Promise.all([
      ...events.slice(stored).map((event) => log.add(event, [save.code, event.n])),
      transaction.objectStore('tables').put(save),
      transaction.done,
    ]);
    return 'stored';
  }, 'failed');
}

export function storedEvents(code: string, n: number): Promise<TableEvent[]> {
  return attempt((db) => db.getAll('events', after(code, n)), []);
}

function isWhole(row: unknown): row is Save {
  if (!v.is(saveSchema, row)) reportStorage('damaged');
  return v.is(saveSchema, row);
}

export async function findSave(code: string): Promise<Save | null> {
  const row = await attempt((db) => db.get('tables', code), undefined);
  return row !== undefined && isWhole(row) ? row : null;
}

/** The latest first. */
export async function listSaves(): Promise<Save[]> {
  const rows = await attempt((db) => db.getAll('tables'), []);
  return rows.filter(isWhole).sort((a, b) => b.updatedAt - a.updatedAt);
}

export function deleteSave(code: string): Promise<unknown> {
  return attempt<unknown>((db) => {
    const transaction = db.transaction(['tables', 'events'], 'readwrite');
    return Promise.all([
      transaction.objectStore('tables').delete(code),
      transaction.objectStore('events').delete(after(code, 0)),
      transaction.done,
    ]);
  }, null);
}
