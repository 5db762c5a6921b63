// A player's facts. Each change has the next number in its set, and is written under the player's lock, so that
// changes become visible in the order of their numbers.
import { randomBytes } from 'node:crypto';
import { sql, type Kysely } from 'kysely';
import type { Database, Schema } from '../schema.ts';
import type { PlayerRow } from './schema.ts';

/** A cursor that is this many changes behind starts again from the beginning. */
const REMEMBERED_CHANGES = 400_000;

export type StoredFact = Pick<Schema['facts'], 'key' | 'version' | 'bytes' | 'body'>;

export interface Size {
  readonly facts: number;
  readonly bytes: number;
}

interface Changes {
  readonly facts: readonly StoredFact[];
  /** What they add to the set. Bytes may be negative. */
  readonly growth: Size;
}

/** `replaces` of progress/fact.ts, on values that are canonical already. */
const replaces = (fact: StoredFact, held: StoredFact | undefined): boolean =>
  !held || (fact.version === held.version ? fact.body > held.body : fact.version > held.version);

export const bytesIn = (facts: readonly { readonly bytes: number }[]): number =>
  facts.reduce((sum, { bytes }) => sum + bytes, 0);

/** Those of `facts` that take the place of what the set holds. */
export async function changesTo(
  database: Database,
  db: Kysely<Schema>,
  factSet: string,
  facts: readonly StoredFact[],
): Promise<Changes> {
  const best = new Map<string, StoredFact>();
  for (const fact of facts) if (replaces(fact, best.get(fact.key))) best.set(fact.key, fact);
  // A held body may be far longer, and its beginning is enough to compare. A subquery, unlike a join, uses the key
  // whatever PostgreSQL believes of the set's size.
  const wanted = JSON.stringify(Array.from(best.values(), ({ key, body }) => [key, body.length + 1]));
  const { rows } = await sql<{ key: string; held: string | null }>`
    select item.value ->> 0 as key, (
      select version || ' ' || bytes || ' ' || substr(body, 1, cast(item.value ->> 1 as integer)) from facts
      where fact_set = ${factSet} and facts.key = item.value ->> 0) as held
    from ${database.elements(wanted)} as item`.execute(db);
  const growth = { facts: 0, bytes: 0 };
  for (const { key, held } of rows) {
    const fact = best.get(key)!;
    const [, version, bytes = 0, body = ''] = /^(\d+) (\d+) (.*)$/s.exec(held ?? '') ?? [];
    if (held !== null && !replaces(fact, { key, version: Number(version), bytes: Number(bytes), body })) {
      best.delete(key);
      continue;
    }
    if (held === null) growth.facts++;
    growth.bytes += fact.bytes - Number(bytes);
  }
  return { facts: [...best.values()], growth };
}

export async function writeChanges(
  database: Database,
  db: Kysely<Schema>,
  row: PlayerRow,
  { facts, growth }: Changes,
): Promise<void> {
  if (facts.length === 0) return;
  const { id, fact_set } = row;
  const list = facts.map(({ key, version, bytes, body }, index) => [
    key,
    row.head + index + 1,
    version,
    bytes,
    body,
  ]);
  // Without a `where`, SQLite takes the `on` for that of a join.
  await sql`
    insert into facts (fact_set, key, n, version, bytes, body)
    select ${fact_set}, value ->> 0, cast(value ->> 1 as bigint), cast(value ->> 2 as bigint),
      cast(value ->> 3 as integer), value ->> 4
    from ${database.elements(JSON.stringify(list))} as item where true
    on conflict (fact_set, key) do update
    set n = excluded.n, version = excluded.version, bytes = excluded.bytes, body = excluded.body`.execute(db);
  const next = {
    head: row.head + facts.length,
    facts: row.facts + growth.facts,
    bytes: row.bytes + growth.bytes,
  };
  await db.updateTable('players').set(next).where('id', '=', id).execute();
  const stamp = randomBytes(9).toString('base64url');
  await db.insertInto('fact_writes').values({ fact_set, n: next.head, stamp }).execute();
  const writes = db.deleteFrom('fact_writes').where('fact_set', '=', fact_set);
  await writes.where('n', '<', next.head - REMEMBERED_CHANGES).execute();
}
