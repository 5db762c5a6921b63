// Facts as a request brings them, and as the store keeps them.
import { setImmediate as letOthersRun } from 'node:timers/promises';
import * as v from 'valibot';
import { factSchema, MAX_FACT_BYTES, MAX_FACT_NESTING, type Fact } from '../../progress/fact.ts';
import { SYNC_BYTES, SYNC_FACTS } from '../../protocol/me.ts';
import { canonical } from '../../table/record.ts';
import { isShallow } from '../../validation/nesting.ts';
import type { StoredFact } from '../store/players/facts.ts';

/** Making a value canonical is slow where it holds many small objects. */
const BYTES_BETWEEN_PAUSES = 50_000;

const requestSchema = v.object({
  cursor: v.nullable(v.string()),
  // The length is checked first, so that a long list of wrong items is not worked through.
  facts: v.pipe(
    v.custom((list) => Array.isArray(list) && list.length <= SYNC_FACTS),
    v.array(factSchema),
  ),
});

/** Null where the request is malformed, or over a limit. */
export async function parseSyncRequest(
  body: unknown,
): Promise<{ cursor: string | null; facts: StoredFact[] } | null> {
  const request = v.safeParse(requestSchema, body, { abortEarly: true });
  if (!request.success) return null;
  const facts: StoredFact[] = [];
  let [total, pausedAt] = [0, 0];
  for (const fact of request.output.facts) {
    if (!isShallow(fact.value, MAX_FACT_NESTING)) return null;
    const bytes = Buffer.byteLength(JSON.stringify(fact));
    total += bytes;
    if (bytes > MAX_FACT_BYTES || total > SYNC_BYTES) return null;
    if (total - pausedAt > BYTES_BETWEEN_PAUSES) pausedAt = await letOthersRun(total);
    // JSON escapes NUL and lone surrogates, which PostgreSQL would refuse.
    facts.push({ key: fact.key, version: fact.version, bytes, body: canonical(fact.value) });
  }
  return { cursor: request.output.cursor, facts };
}

export const factOf = ({ key, version, body }: StoredFact): Fact => ({
  key,
  version,
  value: JSON.parse(body),
});
