import { sql, type Kysely, type RawBuilder } from 'kysely';
import type { Millis } from '../../table/game.ts';
import type { TableState } from '../../table/state.ts';
import { NEWER_DATABASE } from './failures.ts';
import { CIRCLE_TABLES, type CircleSchema } from './circles/schema.ts';
import { PLAYER_TABLES, type PlayerSchema } from './players/schema.ts';
import { PUSH_TABLES, type PushSchema } from './push/schema.ts';
import { TOURNAMENT_TABLES, type TournamentSchema } from './tournaments/schema.ts';

/** What the log of a table amounts to, kept beside it so that lists need no replay. */
export interface TableStatus {
  n: number;
  phase: TableState['phase'];
  public_up_to: number;
  wake_at: Millis | null;
  updated_at: Millis;
  /** Free seats that "Play now" may give. */
  vacancies: number;
  listed_until: Millis | null;
  /** JSON. */
  summary: string;
}

export interface TableRow extends TableStatus {
  code: string;
  game: string;
  secret: string;
  /** Vacancies that "Play now" has promised, until `held_until`. */
  held: number;
  held_until: Millis;
  /** Others still play the same dice or cards, so only the player may see the table. */
  is_sealed: 0 | 1;
}

export interface Schema extends PlayerSchema, PushSchema, TournamentSchema, CircleSchema {
  schema_version: { version: number };
  tables: TableRow;
  events: { code: string; n: number; body: string };
  seats: { player: string; code: string };
  nodes: { node: string; seen_at: Millis };
  presence: { code: string; player: string; node: string; is_hidden: 0 | 1 };
}

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  readonly db: Kysely<Schema>;
  /** The elements of a JSON array, as rows with one column, `value`. */
  elements(json: string): RawBuilder<unknown>;
  /** Makes other transactions that take the same key wait for this one. */
  lock(transaction: Kysely<Schema>, key: number): Promise<void>;
}

/** Each runs once, in order, and never changes after a release. */
const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `create table tables (
      code text primary key, game text not null, secret text not null,
      n integer not null, phase text not null, public_up_to integer not null,
      wake_at bigint, updated_at bigint not null,
      vacancies integer not null, listed_until bigint, held integer not null, held_until bigint not null,
      summary text not null)`,
    'create index tables_waking on tables (wake_at) where wake_at is not null',
    'create index tables_listed on tables (listed_until) where listed_until is not null',
    "create index tables_unstarted on tables (updated_at) where phase = 'lobby'",
    'create table events (code text not null, n integer not null, body text not null, primary key (code, n))',
    'create table seats (code text not null, player text not null, primary key (code, player))',
    'create index seats_of_player on seats (player)',
    'create table nodes (node text primary key, seen_at bigint not null)',
    `create table presence (
      code text not null, player text not null, node text not null, primary key (code, player, node))`,
  ],
  [...PLAYER_TABLES, ...PUSH_TABLES],
  [...TOURNAMENT_TABLES, ...CIRCLE_TABLES],
];

export const SCHEMA_VERSION = MIGRATIONS.length;
const MIGRATION_LOCK = 1;
export const VERSION_TABLE = 'create table if not exists schema_version (version integer not null)';

/** Brings the database up to date, in one transaction. Returns how many migrations it ran. */
export function migrate(database: Database): Promise<number> {
  return database.db.transaction().execute(async (db) => {
    await database.lock(db, MIGRATION_LOCK);
    await sql.raw(VERSION_TABLE).execute(db);
    const version =
      (await db.selectFrom('schema_version').select('version').executeTakeFirst())?.version ?? 0;
    if (version > SCHEMA_VERSION) throw new Error(NEWER_DATABASE);
    if (version === SCHEMA_VERSION) return 0;
    for (const statement of MIGRATIONS.slice(version).flat()) await sql.raw(statement).execute(db);
    await db.deleteFrom('schema_version').execute();
    await db.insertInto('schema_version').values({ version: SCHEMA_VERSION }).execute();
    return SCHEMA_VERSION - version;
  });
}
