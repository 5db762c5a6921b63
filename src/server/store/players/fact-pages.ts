// Reads a player's facts from a cursor on. It takes no lock: a fact that changes meanwhile comes with a later page.
import { sql, type Kysely, type SelectQueryBuilder } from 'kysely';
import { SYNC_BYTES, SYNC_FACTS, type SyncAnswer } from '../../../protocol/me.ts';
import type { PlayerId } from '../../../table/action.ts';
import type { Schema } from '../schema.ts';
import type { StoredFact } from './facts.ts';

export type FactPage = Omit<SyncAnswer, 'facts'> & { readonly facts: readonly StoredFact[] };

/**
 * A player, the last change that was read, and the last write there was at the time, with its stamp. That write may
 * be later than the change, and covers all that the device has sent.
 */
const CURSOR = /^([\da-f]{24})\.(\d{1,15})\.(\d{1,15})\.([\w-]*)$/;

/** Lets the database use the partial index `facts_in_order`. */
export const IN_ORDER = sql<boolean>`bytes > 0`;

const between = (
  db: Kysely<Schema>,
  factSet: string,
  after: number,
  upTo: number,
): SelectQueryBuilder<Schema, 'facts', object> =>
  db
    .selectFrom('facts')
    .where('fact_set', '=', factSet)
    .where(IN_ORDER)
    .where('n', '>', after)
    .where('n', '<=', upTo)
    .orderBy('n');

/** The number of the last of these changes that fits in one sync. Null if they all do. */
export async function pageEnd(
  db: Kysely<Schema>,
  factSet: string,
  after: number,
  upTo: number,
): Promise<number | null> {
  const sizes = await between(db, factSet, after, upTo)
    .select(['n', 'bytes'])
    .limit(SYNC_FACTS + 1)
    .execute();
  let room = SYNC_BYTES;
  const page = sizes.slice(0, SYNC_FACTS).filter(({ bytes }) => (room -= bytes) >= 0);
  return page.length < sizes.length ? page.at(-1)!.n : null;
}

export function factsBetween(
  db: Kysely<Schema>,
  factSet: string,
  after: number,
  upTo: number,
): Promise<StoredFact[]> {
  return between(db, factSet, after, upTo).select(['key', 'version', 'bytes', 'body']).execute();
}

export async function readPage(
  db: Kysely<Schema>,
  player: PlayerId,
  cursor: string | null,
): Promise<FactPage> {
  const [, owner, read = 0, write = 0, stamp] = CURSOR.exec(cursor ?? '') ?? [];
  const { rows } = await sql<{ fact_set: string; head: number; latest: string | null; known: string | null }>`
    select fact_set, head,
      (select stamp from fact_writes where fact_set = players.fact_set and n = players.head) as latest,
      (select stamp from fact_writes where fact_set = players.fact_set and n = ${Number(write)}) as known
    from players where id = ${player}`.execute(db);
  const { fact_set = '', head = 0, latest, known } = rows[0] ?? {};
  const isKnown =
    owner === player && Number(read) <= Number(write) && (Number(write) === 0 || known === stamp);
  const after = isKnown ? Number(read) : 0;

  const end = after === head ? null : await pageEnd(db, fact_set, after, head);
  const upTo = end ?? head;
  return {
    cursor: [player, upTo, head, latest].join('.'),
    facts: after === head ? [] : await factsBetween(db, fact_set, after, upTo),
    hasMore: end !== null,
    isRestart: cursor !== null && !isKnown,
  };
}
