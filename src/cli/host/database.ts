import { access } from 'node:fs/promises';
import { sqliteFile } from '../../server/store/data-folder.ts';
import { connectPostgres } from '../../server/store/postgres.ts';
import { migrate, type Database } from '../../server/store/schema.ts';
import { openSqlite } from '../../server/store/sqlite.ts';
import type { DataFlags } from '../tables/flags.ts';
import { databaseUrl, dataFolder } from '../tables/settings.ts';
import { describePostgres, postgresError, storageError } from '../tables/storage-error.ts';

/** Opens the database that a server with these flags would use, beside any that is running. `work` gets its name too. */
export async function withDatabase(
  flags: DataFlags,
  work: (database: Database, name: string) => Promise<void>,
): Promise<void> {
  const url = databaseUrl(flags);
  const name = url === null ? sqliteFile(dataFolder(flags)) : describePostgres(url);
  let database: Database | undefined;
  try {
    // A mistyped folder must not get a new database.
    if (url === null) await access(name);
    database = url === null ? await openSqlite(name) : connectPostgres(url);
    if (url !== null) await migrate(database);
    await work(database, name);
  } catch (error) {
    throw url === null ? storageError(name, error) : postgresError(url, error);
  } finally {
    await database?.db.destroy();
  }
}
