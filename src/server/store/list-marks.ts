import { sql } from 'kysely';
import type { PlayerId } from '../../table/action.ts';
import type { Database } from './schema.ts';

/**
 * For each id, a text that changes when it gains or loses a seat, an invitation or an unseen result. It is counted from
 * what is stored anyway, so no move pays for it.
 */
export async function listMarks(
  database: Database,
  ids: readonly PlayerId[],
): Promise<Record<PlayerId, string>> {
  const { rows } = await sql<{ owner: PlayerId; mark: string }>`
    select value ->> 0 as owner,
      (select count(*) from seats where player = value ->> 0)
      || ' ' || (select count(*) || ' ' || coalesce(sum(is_answered), 0) from invitations where guest = value ->> 0)
      || ' ' || (select count(*) from notifications where recipient = value ->> 0 and kind in ('over', 'unseen')) as mark
    from ${database.elements(JSON.stringify(ids.map((id) => [id])))} as item`.execute(database.db);
  return Object.fromEntries(rows.map(({ owner, mark }) => [owner, mark]));
}
