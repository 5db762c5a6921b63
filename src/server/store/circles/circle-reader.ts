import { sql, type RawBuilder } from 'kysely';
import type { CircleName } from '../../../protocol/routes.ts';
import type { PlayerId } from '../../../table/action.ts';
import type { Database, TableRow } from '../schema.ts';
import type { TournamentRow } from '../tournaments/schema.ts';
import type { CircleRow, MemberRow } from './schema.ts';
import { eachOf } from '../each-of.ts';

const MAX_NIGHTS = 20;
const MAX_GAMES = 1000;
/** Linking players may take one past the limit of circles. */
const MAX_LISTED = 100;
/** A player's facts are theirs to write, so these bound what a member can make the others' requests read. */
const MAX_FACTS_IN_RANGE = 40;
const LARGEST_FACT_READ = 4000;
const MAX_BYTES_IN_RANGE = 24_000;

export interface StoredMember extends Pick<MemberRow, 'player' | 'name' | 'is_muted'> {
  readonly factSet: string;
  /** Every id under which they may have a seat. */
  readonly ids: readonly PlayerId[];
}

export interface StoredCircle extends CircleRow {
  readonly members: readonly StoredMember[];
}

/** From the first key, and short of the second. */
export type KeyRange = readonly [from: string, to: string];

type Sized = CircleName & { readonly size: number };

const SIZE = sql<number>`(select count(*) from circle_members where circle = circles.id)`;

const idsOfMembers = (circle: string): RawBuilder<unknown> =>
  sql`select id from circle_members join devices on devices.player = circle_members.player where circle = ${circle}`;

/** The queries that read circles and what their members have done. */
export class CircleReader {
  constructor(private readonly database: Database) {}

  circlesOf(player: PlayerId): Promise<Sized[]> {
    const { db } = this.database;
    return db
      .selectFrom('circles')
      .select(['id', 'name', SIZE.as('size')])
      .where('id', 'in', db.selectFrom('circle_members').select('circle').where('player', '=', player))
      .orderBy('name')
      .orderBy('id')
      .limit(MAX_LISTED)
      .execute();
  }

  withSecret(secret: string): Promise<Sized | undefined> {
    const circles = this.database.db.selectFrom('circles').select(['id', 'name', SIZE.as('size')]);
    return circles.where('secret', '=', secret).executeTakeFirst();
  }

  /** Undefined unless the asker is a member. One query, so whoever is removed meanwhile never sees the next link. */
  async find(id: string, asker: PlayerId): Promise<StoredCircle | undefined> {
    type Row = Omit<StoredMember, 'ids'> & { ids: string; title: string; secret: string };
    const { rows } = await sql<Row>`
      select circles.name as title, secret, player, member.name, is_muted,
        (select fact_set from players where players.id = member.player) as "factSet",
        (select string_agg(devices.id, ' ') from devices where devices.player = member.player) as ids
      from circles join circle_members as member on circle = circles.id
      where circles.id = ${id} and exists (select 1 from circle_members where circle = ${id} and player = ${asker})
      order by n`.execute(this.database.db);
    const members = rows.map(({ player, name, is_muted, factSet, ids }) => {
      return { player, name, is_muted, factSet, ids: ids.split(' ') };
    });
    return rows[0] && { id, name: rows[0].title, secret: rows[0].secret, members };
  }

  /** For each set, the JSON of the `[key, value]` of its facts in these ranges. */
  async facts(factSets: readonly string[], ranges: readonly KeyRange[]): Promise<string[]> {
    const wanted = factSets.flatMap((factSet) => ranges.map((range) => [factSet, ...range]));
    // A subquery, unlike a join, uses the key whatever PostgreSQL believes of the set's size.
    const { rows } = await sql<{ fact_set: string; found: string | null }>`
      select item.value ->> 0 as fact_set, (
        select string_agg(pair, ',') from (
          select case when bytes <= ${LARGEST_FACT_READ} then '["' || facts.key || '",' || body || ']' end as pair,
            sum(case when bytes <= ${LARGEST_FACT_READ} then bytes end) over (order by facts.key rows unbounded preceding) as so_far
          from facts
          where fact_set = item.value ->> 0 and facts.key >= item.value ->> 1 and facts.key < item.value ->> 2
          order by facts.key limit ${MAX_FACTS_IN_RANGE}) as pairs
        where so_far <= ${MAX_BYTES_IN_RANGE}) as found
      from ${this.database.elements(JSON.stringify(wanted))} as item`.execute(this.database.db);
    const foundIn = (factSet: string): string[] =>
      rows.flatMap(({ fact_set, found }) => (fact_set === factSet && found !== null ? found : []));
    return factSets.map((factSet) => `[${foundIn(factSet).join()}]`);
  }

  /**
   * The latest finished games in which these ids met another member. Adding '' to a column keeps the database from
   * trying every member at every table.
   */
  async gamesWithMembers(circle: string, ids: readonly PlayerId[]): Promise<Pick<TableRow, 'summary'>[]> {
    const { rows } = await sql<Pick<TableRow, 'summary'>>`
      select summary from tables where phase = 'over' and code in (
        select own.code from seats as own join seats as other on other.code = own.code
        where own.player in ${eachOf(this.database, ids)}
        and other.player <> own.player and other.player || '' in (${idsOfMembers(circle)}))
      order by updated_at desc limit ${MAX_GAMES}`.execute(this.database.db);
    return rows;
  }

  /** The latest finished tournaments in which two members or more took part. */
  async nights(circle: string): Promise<TournamentRow[]> {
    const { rows } = await sql<TournamentRow>`
      select * from tournaments where phase = 'over' and code in (
        select code from circle_members as member
        join devices on devices.player = member.player
        join tournament_people as person on person.player = devices.id
        where circle = ${circle} group by code having count(distinct member.player) > 1)
      order by updated_at desc limit ${MAX_NIGHTS}`.execute(this.database.db);
    return rows;
  }

  /** Those of the player's circles in which every member has a seat at this table, or an invitation to it. */
  async whollyInvited(player: PlayerId, code: string): Promise<string[]> {
    const { rows } = await sql<{ circle: string }>`
      select circle from circle_members as own where player = ${player} and not exists (
        select 1 from circle_members as member where member.circle = own.circle and member.player not in (
          select devices.player from devices where devices.player is not null and id in (
            select guest from invitations where code = ${code}
            union select seats.player from seats where code = ${code})))`.execute(this.database.db);
    return rows.map(({ circle }) => circle);
  }
}
