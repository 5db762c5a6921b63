import type { TableEvent } from '../../table/event.ts';
import { makeRecord, type GameRecord } from '../../table/record.ts';
import { digest } from '../../table/secret.ts';
import type { Store } from '../store/store.ts';

export async function readEvents(store: Store, code: string, after = 0): Promise<TableEvent[]> {
  return JSON.parse(await store.eventsAfter(code, after)) as TableEvent[];
}

/** What anyone may read of a table. It comes from the database, so that every server gives the same. */
export async function readRecord(store: Store, code: string): Promise<GameRecord | null> {
  const stored = await store.find(code);
  if (!stored) return null;
  const { game, secret, phase, public_up_to, is_sealed } = stored;
  const log = await readEvents(store, code);
  // Others have yet to play the same dice or cards.
  const events = log.slice(0, is_sealed ? log.findIndex(({ type }) => type === 'start') + 1 : public_up_to);
  return makeRecord(
    { game, code, commitment: digest(secret) },
    events,
    phase === 'over' && !is_sealed ? secret : undefined,
  );
}
