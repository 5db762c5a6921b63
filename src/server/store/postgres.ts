import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { endSlowQueries, LimitedDriver } from './postgres-timeouts.ts';
import { parsePostgresUrl } from './postgres-url.ts';
import { probe } from './probe.ts';
import { migrate, type Database, type Schema } from './schema.ts';

/** Sets Tablée's advisory locks apart from those of other programs. */
const LOCK_SPACE = 0x7461626c;

const getTypeParser = (id: number): unknown =>
  id === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(id);

function poolOf(url: string, max: number): pg.Pool {
  const pool = new pg.Pool({
    connectionString: parsePostgresUrl(url)!.connectionString,
    application_name: 'tablee',
    connectionTimeoutMillis: 3000,
    keepAlive: true,
    types: { getTypeParser } as pg.CustomTypesConfig,
    max,
  });
  // A lost connection also fails its query, which is where it is reported. Unheard, these would end the process.
  return pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
}

function databaseOn(dialect: PostgresDialect): Database {
  return {
    db: new Kysely<Schema>({ dialect }),
    elements: (json) => sql`jsonb_array_elements(cast(${json} as jsonb))`,
    async lock(transaction, key) {
      await sql`select pg_advisory_xact_lock(${LOCK_SPACE}, ${key})`.execute(transaction);
    },
  };
}

/** For migrations and imports, which may take as long as they need. */
export function connectPostgres(url: string): Database {
  return databaseOn(new PostgresDialect({ pool: poolOf(url, 1) }));
}

/** Rejects unless an event can be stored, over the very connections that will serve. */
export async function openPostgres(url: string): Promise<Database> {
  const unlimited = connectPostgres(url);
  await migrate(unlimited).finally(() => unlimited.db.destroy());
  const pool = endSlowQueries(poolOf(url, 10));
  const dialect = new PostgresDialect({ pool });
  dialect.createDriver = () => new LimitedDriver(pool, parsePostgresUrl(url)!.parameters);
  const database = databaseOn(dialect);
  try {
    await probe(database);
    return database;
  } catch (error) {
    await database.db.destroy();
    throw error;
  }
}
