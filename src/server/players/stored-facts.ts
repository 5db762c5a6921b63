// Facts as a request brings them, and as the store keeps them.
import * as v from 'valibot';
import { factSchema, MAX_FACT_BYTES, MAX_FACT_NESTING, type Fact } from '../../progress/fact.ts';
import { SYNC_BYTES, SYNC_FACTS } from '../../protocol/me.ts';
import { canonical } from '../../table/record.ts';
import { isShallow } from '../../validation/nesting.ts';
import type { FactPage } from '../store/players/fact-pages.ts';
import type { StoredFact } from '../store/players/facts.ts';

/** What one transaction writes, while every move's commit waits. */
const BYTES_PER_BATCH = 64_000;

const requestSchema = v.object({
  cursor: v.nullable(v.string()),
  // The length is checked first, so that a long list of wrong items is not worked through.
  facts: v.pipe(
    v.custom((list) => Array.isArray(list) && list.length <= SYNC_FACTS),
    v.array(factSchema),
  ),
});

export interface SyncRequest {
  readonly cursor: string | null;
  readonly facts: readonly StoredFact[];
}

function parseJson(body: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    return undefined;
  }
}

/** Null where the request is malformed, or over a limit. */
export function parseSyncRequest(body: Uint8Array): SyncRequest | null {
  const request = v.safeParse(requestSchema, parseJson(body), { abortEarly: true });
  if (!request.success) return null;
  const facts: StoredFact[] = [];
  let total = 0;
  for (const fact of request.output.facts) {
    if (!isShallow(fact.value, MAX_FACT_NESTING)) return null;
    const bytes = Buffer.byteLength(JSON.stringify(fact));
    total += bytes;
    if (bytes > MAX_FACT_BYTES || total > SYNC_BYTES) return null;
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

export function inBatches(facts: readonly StoredFact[]): StoredFact[][] {
  const batches: StoredFact[][] = [];
  let room = 0;
  for (const fact of facts) {
    if (fact.bytes > room) {
      batches.push([]);
      room = BYTES_PER_BATCH;
    }
    batches.at(-1)!.push(fact);
    room -= fact.bytes;
  }
  return batches;
}

/** The JSON of a `SyncAnswer`. Values are stored as JSON, and are passed on unread. */
export function makeSyncAnswer({ facts, ...rest }: FactPage): Buffer {
  const items = facts.map(
    ({ key, version, body }) => `{"key":${JSON.stringify(key)},"version":${version},"value":${body}}`,
  );
  return Buffer.from(`${JSON.stringify(rest).slice(0, -1)},"facts":[${items.join()}]}`);
}
