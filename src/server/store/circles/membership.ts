// Who is in which circle. Each change runs under its player's lock, and then under that of the circles.
import { sql, type Kysely } from 'kysely';
import type { PlayerId } from '../../../table/action.ts';
import type { Database, Schema } from '../schema.ts';
import type { MemberRow } from './schema.ts';

/** One lock serves every circle: changes are rare and short, and a deleted player leaves many at once. */
const CIRCLES_LOCK = 20;

export const lockCircles = (database: Database, db: Kysely<Schema>): Promise<void> =>
  database.lock(db, CIRCLES_LOCK);

export function membershipsOf(db: Kysely<Schema>, player: PlayerId): Promise<MemberRow[]> {
  return db.selectFrom('circle_members').selectAll().where('player', '=', player).execute();
}

/** The keeper first. */
export function membersOf(db: Kysely<Schema>, circle: string): Promise<MemberRow[]> {
  return db.selectFrom('circle_members').selectAll().where('circle', '=', circle).orderBy('n').execute();
}

/** Their invitations through the circle are withdrawn, and a circle goes with its last member. */
export async function dropMembers(
  db: Kysely<Schema>,
  circle: string,
  players: readonly PlayerId[],
): Promise<void> {
  await db.deleteFrom('circle_members').where('circle', '=', circle).where('player', 'in', players).execute();
  await db
    .updateTable('invitations')
    .set({ is_answered: 1 })
    .where('circle', '=', circle)
    .where('guest', 'in', db.selectFrom('devices').select('id').where('player', 'in', players))
    .execute();
  await sql`
    delete from circles where id = ${circle}
    and not exists (select 1 from circle_members where circle = ${circle})`.execute(db);
}

export async function leaveCircles(database: Database, db: Kysely<Schema>, player: PlayerId): Promise<void> {
  await lockCircles(database, db);
  for (const { circle } of await membershipsOf(db, player)) await dropMembers(db, circle, [player]);
}

/** For two players who become one. Where both were members, the earlier place stays, so a keeper remains one. */
export async function mergeMemberships(
  database: Database,
  db: Kysely<Schema>,
  from: PlayerId,
  into: PlayerId,
): Promise<void> {
  await lockCircles(database, db);
  await sql`
    delete from circle_members where player in (${from}, ${into}) and exists (
      select 1 from circle_members as other
      where other.circle = circle_members.circle and other.player in (${from}, ${into}) and other.n < circle_members.n
    )`.execute(db);
  await db.updateTable('circle_members').set({ player: into }).where('player', '=', from).execute();
}
