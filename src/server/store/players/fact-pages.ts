// Reads a player's facts from a cursor on. It takes no lock: a fact that changes meanwhile comes with a later page.
import { sql, type Kysely } from 'kysely';
import { SYNC_FACTS, type SyncAnswer } from '../../../protocol/me.ts';
import type { PlayerId } from '../../../table/action.ts';
import type { Schema } from '../schema.ts';
import { firstPage, type StoredFact } from './facts.ts';

export type FactPage = Omit<SyncAnswer, 'facts'> & { readonly facts: readonly StoredFact[] };

/**
 * A player, the last change that was read, and the last write there was at the time, with its stamp. That write may
 * be later than the change, and covers all that the device has sent.
 */
const CURSOR = /^([\da-f]{24})\.(\d{1,15})\.(\d{1,15})\.([\w-]*)$/;

/** Lets the database use the partial index `facts_in_order`. */
const IN_ORDER = sql<boolean>`n > 0`;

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

  const since = db
    .selectFrom('facts')
    .where('fact_set', '=', fact_set)
    .where(IN_ORDER)
    .where('n', '>', after)
    .orderBy('n');
  const sizes =
    after === head
      ? []
      : await since
          .select(['n', 'bytes'])
          .where('n', '<=', head)
          .limit(SYNC_FACTS + 1)
          .execute();
  const page = firstPage(sizes);
  const hasMore = page.length < sizes.length;
  const upTo = hasMore ? page.at(-1)!.n : head;
  const facts =
    page.length === 0
      ? []
      : await since.select(['key', 'version', 'bytes', 'body']).where('n', '<=', upTo).execute();
  return {
    cursor: [player, upTo, head, latest].join('.'),
    facts,
    hasMore,
    isRestart: cursor !== null && !isKnown,
  };
}
