// Each person's facts in IndexedDB, with what the server is known to have of them.
import type { DBSchema, IDBPObjectStore, IDBPTransaction } from 'idb';
import { bytesOf, replaces, type Fact } from '../../progress/fact.ts';
import { SYNC_BYTES, SYNC_FACTS, type SyncAnswer, type SyncRequest } from '../../protocol/me.ts';
import { database } from './database.ts';
import type { PersonId } from './people.ts';

interface Row extends Fact {
  readonly person: PersonId;
  /** The era in which the server was seen to have it, or 0. */
  readonly sentIn: number;
}

/** A new era begins whenever the server may have lost facts. That makes them all unsent, without touching a row. */
interface Position {
  readonly cursor: string | null;
  readonly era: number;
}

interface Stores extends DBSchema {
  facts: { key: [PersonId, key: string]; value: Row; indexes: { sentIn: [PersonId, number] } };
  positions: { key: PersonId; value: Position };
}
type Both = ['facts', 'positions'];

const START: Position = { cursor: null, era: 1 };
/** For the cursor, and the commas between the facts. */
const ENVELOPE_BYTES = 2000;

const attempt = database<Stores>('tablee-facts', (db) => {
  db.createObjectStore('facts', { keyPath: ['person', 'key'] }).createIndex('sentIn', ['person', 'sentIn']);
  db.createObjectStore('positions');
});

const under = (person: PersonId, prefix: string): IDBKeyRange =>
  IDBKeyRange.bound([person, prefix], [person, `${prefix}\uffff`]);

const factIn = ({ key, version, value }: Row): Fact => ({ key, version, value });

/** All of it, or none. Null if storage fails. */
function write<T>(
  work: (transaction: IDBPTransaction<Stores, Both, 'readwrite'>) => Promise<T>,
): Promise<T | null> {
  return attempt<T | null>(async (db) => {
    const transaction = db.transaction<Both, 'readwrite'>(['facts', 'positions'], 'readwrite');
    return (await Promise.all([work(transaction), transaction.done]))[0];
  }, null);
}

/** In the order of their keys. Null if storage fails. */
export function storedFacts(person: PersonId, prefix: string, most?: number): Promise<Fact[] | null> {
  return attempt<Fact[] | null>(
    async (db) => (await db.getAll('facts', under(person, prefix), most)).map(factIn),
    null,
  );
}

/** Gives the facts that were new. `sentIn` is also set on one that was held already. */
async function merge(
  rows: IDBPObjectStore<Stores, Both, 'facts', 'readwrite'>,
  person: PersonId,
  facts: readonly Fact[],
  sentIn: number,
): Promise<Fact[]> {
  const latest = new Map<string, Fact>();
  for (const fact of facts) if (replaces(fact, latest.get(fact.key))) latest.set(fact.key, fact);
  const merged = [...latest.values()].map(async (fact) => {
    const held = await rows.get([person, fact.key]);
    const isNew = replaces(fact, held);
    if (isNew || (held!.sentIn < sentIn && !replaces(held!, fact)))
      await rows.put({ ...fact, person, sentIn });
    return isNew ? [fact] : [];
  });
  return (await Promise.all(merged)).flat();
}

/** Gives the facts that were new, or null if storage fails. */
export function storeFacts(person: PersonId, facts: readonly Fact[]): Promise<Fact[] | null> {
  return write((transaction) => merge(transaction.objectStore('facts'), person, facts, 0));
}

/** What to ask next, with as many of the unsent facts that `isWanted` as fit. Null if storage fails. */
export function nextRequest(
  person: PersonId,
  isWanted: ((fact: Fact) => boolean) | null,
): Promise<SyncRequest | null> {
  return attempt<SyncRequest | null>(async (db) => {
    const transaction = db.transaction(['facts', 'positions']);
    transaction.done.catch(() => undefined);
    const { cursor, era } = (await transaction.objectStore('positions').get(person)) ?? START;
    const facts: Fact[] = [];
    // Reading first spares sending what the server has.
    if (isWanted === null || cursor === null) return { cursor, facts };
    const unsent = IDBKeyRange.bound([person, 0], [person, era], false, true);
    let bytes = ENVELOPE_BYTES;
    let row = await transaction.objectStore('facts').index('sentIn').openCursor(unsent);
    for (; row && facts.length < SYNC_FACTS; row = await row.continue()) {
      const fact = factIn(row.value);
      if (!isWanted(fact)) continue;
      if ((bytes += bytesOf(fact)) > SYNC_BYTES) break;
      facts.push(fact);
    }
    return { cursor, facts };
  }, null);
}

/** Gives the facts that were new, or null if storage fails. */
export function storeAnswer(
  person: PersonId,
  request: SyncRequest,
  answer: SyncAnswer,
): Promise<Fact[] | null> {
  return write(async (transaction) => {
    const positions = transaction.objectStore('positions');
    const before = (await positions.get(person)) ?? START;
    // Another tab has synced meanwhile, and may know of a restart that this answer does not.
    if (before.cursor !== request.cursor) return [];
    const era = before.era + Number(answer.isRestart);
    await positions.put({ cursor: answer.cursor, era }, person);
    // A fact counts as sent only once the cursor has passed it, or a restored backup could lose it unnoticed.
    const known = answer.hasMore ? answer.facts : [...request.facts, ...answer.facts];
    return merge(transaction.objectStore('facts'), person, known, era);
  });
}

/** For a person who leaves their player on the server: the next one must be sent everything. */
export function forgetServer(person: PersonId): Promise<unknown> {
  return write(async (transaction) => {
    const positions = transaction.objectStore('positions');
    const { era } = (await positions.get(person)) ?? START;
    return positions.put({ cursor: null, era: era + 1 }, person);
  });
}

export function deleteFacts(person: PersonId): Promise<unknown> {
  return write((transaction) =>
    Promise.all([
      transaction.objectStore('facts').delete(under(person, '')),
      transaction.objectStore('positions').delete(person),
    ]),
  );
}
