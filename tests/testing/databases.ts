import { sql } from 'kysely';
import { afterAll, describe, onTestFinished } from 'vitest';
import { testPlayers } from '../../src/server/players/testing/test-players.ts';
import { openPostgres } from '../../src/server/store/postgres.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { FakeClock } from '../../src/server/time/testing/fake-clock.ts';
import { hasCluster, startPostgres } from './programs.ts';

/** Every row of every table, by the table's name, in an order that is the same on both databases. */
export async function allRows({ db }) {
  const tables = {};
  for (const { name } of await db.introspection.getTables()) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
    tables[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return tables;
}

/**
 * Declares the same tests on SQLite and on PostgreSQL. `open(limits)` gives two servers' `testPlayers` on a new database
 * and one clock. On PostgreSQL each has connections of its own.
 */
export async function onBothDatabases(what: string, declare: (open) => void) {
  const postgres = hasCluster(`${what} on PostgreSQL`) ? await startPostgres() : null;
  afterAll(() => postgres?.stop());
  const twice = {
    SQLite: async () => Array(2).fill(await openSqlite(':memory:')),
    PostgreSQL: async () => {
      const url = await postgres.newDatabase();
      return [await openPostgres(url), await openPostgres(url)];
    },
  };
  for (const [name, connect] of Object.entries(twice)) {
    describe.runIf(name === 'SQLite' || postgres)(`${what} on ${name}`, () =>
      declare(async (limits = {}) => {
        const [databases, clock] = [await connect(), new FakeClock()];
        onTestFinished(
          async () => void (await Promise.all([...new Set(databases)].map(({ db }) => db.destroy()))),
        );
        return Promise.all(databases.map((database) => testPlayers({ database, limits, clock })));
      }),
    );
  }
}
