// Years of facts take seconds to move or delete, and on SQLite every game would wait. So a join or a deletion only
// sets them loose, and they then go a page at a time. After a crash, any server goes on with them.
import { sql, type Kysely } from 'kysely';
import type { PlayerId } from '../../../table/action.ts';
import type { Database, Schema } from '../schema.ts';
import { factsBetween, IN_ORDER, pageEnd } from './fact-pages.ts';
import { changesTo, writeChanges, type Size } from './facts.ts';
import { playerRow, withPlayers } from './identity.ts';
import type { PlayerRow } from './schema.ts';

type LooseSet = Schema['loose_fact_sets'];

/** To be called under the lock of the set's player, if it has one. */
async function settlePage(
  database: Database,
  db: Kysely<Schema>,
  { fact_set, player }: LooseSet,
): Promise<void> {
  const end = await pageEnd(db, fact_set, 0, Number.MAX_SAFE_INTEGER);
  const upTo = end ?? Number.MAX_SAFE_INTEGER;
  if (player !== null) {
    const row = (await playerRow(db, player))!;
    const facts = await factsBetween(db, fact_set, 0, upTo);
    await writeChanges(database, db, row, await changesTo(database, db, row.fact_set, facts));
  }
  await db
    .deleteFrom('facts')
    .where('fact_set', '=', fact_set)
    .where(IN_ORDER)
    .where('n', '<=', upTo)
    .execute();
  await db.deleteFrom('fact_writes').where('fact_set', '=', fact_set).where('n', '<=', upTo).execute();
  if (end === null) await db.deleteFrom('loose_fact_sets').where('fact_set', '=', fact_set).execute();
}

/** Its facts will go to `player`, or be deleted if that is null. The first page, which is often all, goes at once. */
export async function setLoose(
  database: Database,
  db: Kysely<Schema>,
  { fact_set, facts, bytes }: PlayerRow,
  player: PlayerId | null,
): Promise<void> {
  const set = { fact_set, player, facts, bytes };
  await db.insertInto('loose_fact_sets').values(set).execute();
  await settlePage(database, db, set);
}

/** Moves or deletes one page of a set that is bound for this player, for deletion, or by default anywhere. */
export function settleLoosePage(database: Database, player?: PlayerId | null): Promise<boolean> {
  return withPlayers(
    database,
    async (db) => {
      const all = db.selectFrom('loose_fact_sets').selectAll().orderBy('fact_set').limit(1);
      const some = player === undefined ? all : all.where('player', player === null ? 'is' : '=', player);
      const set = await some.executeTakeFirst();
      return { set, players: set?.player ? [set.player] : [] };
    },
    async (db, { set }) => {
      if (set) await settlePage(database, db, set);
      return set !== undefined;
    },
  );
}

/** Whether two players' facts fit in one. Nothing is refused that would not make the larger grow. */
export async function fitTogether(
  db: Kysely<Schema>,
  small: PlayerRow,
  large: PlayerRow,
  limit: Size,
): Promise<boolean> {
  const loose = await db
    .selectFrom('loose_fact_sets')
    .selectAll()
    .where('player', 'in', [small.id, large.id])
    .execute();
  const fits = (added: Size): boolean =>
    (['facts', 'bytes'] as const).every(
      (part) =>
        loose.reduce((sum, set) => sum + set[part], large[part] + added[part]) <=
        Math.max(limit[part], large[part], small[part]),
    );
  if (fits(small)) return true;
  // A key that both have counts once, at the larger of its sizes.
  const { rows } = await sql<Size>`
    select count(*) - count(held) as facts,
      coalesce(sum(case when held is null then bytes when bytes > held then bytes - held end), 0) as bytes
    from (
      select bytes, (
        select bytes from facts as other where other.fact_set = ${large.fact_set} and other.key = facts.key) as held
      from facts where fact_set = ${small.fact_set} limit ${small.facts}) as sizes`.execute(db);
  return fits(rows[0]!);
}
