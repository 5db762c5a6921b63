// Local games in IndexedDB: a row for each table, and one for each event.
import { signal } from '@preact/signals';
import type { DBSchema } from 'idb';
import * as v from 'valibot';
import { lineSchema } from '../../../progress/finished-game.ts';
import type { TableEvent } from '../../../table/event.ts';
import { database } from '../../storage/database.ts';
import { FIRST_PERSON, type PersonId } from '../../storage/people.ts';
import { reportStorage } from '../../storage/stored.ts';

const saveSchema = v.object({
  // A line follows from the log, and is here so that a list need not replay every game.
  ...lineSchema.entries,
  commitment: v.string(),
  secret: v.string(),
  /** Who on this device has each seat. Absent in the games of earlier releases. */
  people: v.optional(v.array(v.nullable(v.string()))),
  /** It is among its people's facts now. It stays a while, only so that a tab that is behind can catch up. */
  isArchived: v.optional(v.boolean()),
});
export type Save = v.InferOutput<typeof saveSchema>;

export const peopleOf = ({ people }: Pick<Save, 'people'>): readonly (PersonId | null)[] =>
  people ?? [FIRST_PERSON];

interface Stores extends DBSchema {
  tables: { key: string; value: Save };
  events: { key: [code: string, n: number]; value: TableEvent };
}

const attempt = database<Stores>('tablee', (db) => {
  db.createObjectStore('tables', { keyPath: 'code' });
  db.createObjectStore('events');
});

/** Counts the games that this tab has added or deleted. */
export const savesChanged = signal(0);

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
    if (stored === 0) savesChanged.value++;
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

/** Everyone's, the latest first. */
export async function listSaves(): Promise<Save[]> {
  const rows = await attempt((db) => db.getAll('tables'), []);
  return rows.filter(isWhole).sort((a, b) => b.updatedAt - a.updatedAt);
}

/** Changes a row as it now is. */
export function changeSave(code: string, change: (save: Save) => Partial<Save>): Promise<unknown> {
  return attempt<unknown>(async (db) => {
    const transaction = db.transaction('tables', 'readwrite');
    transaction.done.catch(() => undefined);
    const save = await transaction.store.get(code);
    return Promise.all([save && transaction.store.put({ ...save, ...change(save) }), transaction.done]);
  }, null);
}

export function deleteSave(code: string): Promise<unknown> {
  return attempt<unknown>(async (db) => {
    const transaction = db.transaction(['tables', 'events'], 'readwrite');
    await Promise.all([
      transaction.objectStore('tables').delete(code),
      transaction.objectStore('events').delete(after(code, 0)),
      transaction.done,
    ]);
    return savesChanged.value++;
  }, null);
}
