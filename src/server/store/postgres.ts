import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { migrate, type Database, type Schema } from './schema.ts';

/** Sets Tablée's advisory locks apart from those of other programs. */
const LOCK_SPACE = 0x7461626c;

const getTypeParser = (id: number): unknown =>
  id === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(id);

function connect(url: string, config: pg.PoolConfig): Database {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'tablee',
    connectionTimeoutMillis: 3000,
    keepAlive: true,
    types: { getTypeParser } as pg.CustomTypesConfig,
    ...config,
  });
  // A lost connection also fails its query, which is where it is reported. Unheard, these would end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  return {
    db: new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) }),
    elements: (json) => sql`jsonb_array_elements(cast(${json} as jsonb))`,
    async takeTurn(transaction, key) {
      await sql`select pg_advisory_xact_lock(${LOCK_SPACE}, ${key})`.execute(transaction);
    },
  };
}

/** For migrations and imports, which may take as long as they need. */
export function connectPostgres(url: string): Database {
  return connect(url, { max: 1 });
}

export async function openPostgres(url: string): Promise<Database> {
  const patient = connectPostgres(url);
  await migrate(patient).finally(() => patient.db.destroy());
  // A node that freezes in a transaction must not keep its locks.
  return connect(url, { max: 10, idle_in_transaction_session_timeout: 3000, statement_timeout: 8000 });
}
