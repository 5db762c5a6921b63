import { Kysely, sql, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import { createIfNew, openExisting } from './database-file.ts';
import { openFile, textOf, type SqliteFile } from './libsql.ts';
import { logPragmas } from './log-size.ts';
import { migrate, type Database, type Schema } from './schema.ts';

// Each commit reaches the disk.
const PRAGMAS = 'pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on';

interface SqliteStorage extends Database {
  /** Sizes the write-ahead log for the space that is now free. */
  fitLog(): Promise<void>;
  /** Folds the log into the file, so that the next write uses its space again. */
  checkpoint(): Promise<void>;
}

/** Events are most of the file, so they are where damage usually falls. */
const READS_EVENTS = /^select "body"(?= from "(tournament_)?events")/;

function adapted(query: string): string {
  // A transaction that has read cannot wait for another process's write, such as a command's: it would fail at once.
  return query === 'begin'
    ? 'begin immediate'
    : query.replace(READS_EVENTS, 'select cast(body as blob) as body');
}

/** Queries take their lists as JSON, so there are few different ones, and each is prepared once. */
function withPreparedStatements(file: SqliteFile): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  function prepare(text: string): SqliteStatement {
    const statement = file.prepare(adapted(text));
    const decode = (row: unknown): object => ({ body: textOf((row as { body: unknown }).body) });
    return {
      reader: (statement as unknown as SqliteStatement).reader,
      all: READS_EVENTS.test(text)
        ? (parameters) => statement.all(parameters).map(decode)
        : (parameters) => statement.all(parameters),
      run: (parameters) => statement.run(parameters),
      iterate: (parameters) => statement.iterate(parameters),
    };
  }
  return {
    get inTransaction() {
      return file.inTransaction;
    },
    close: () => file.close(),
    prepare: (text) => statements.get(text) ?? statements.set(text, prepare(text)).get(text)!,
  } as SqliteDatabase;
}

function openOrCreate(path: string): SqliteFile {
  if (path === ':memory:') return openFile(path);
  createIfNew(path);
  return openExisting(path);
}

export async function openSqlite(path: string): Promise<SqliteStorage> {
  const file = openOrCreate(path);
  const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database: withPreparedStatements(file) }) });
  const exec = (statements: string): Promise<void> =>
    db.connection().execute(async () => void file.exec(statements));
  const database: SqliteStorage = {
    db,
    elements: (json) => sql`json_each(${json})`,
    // The one connection serves one transaction at a time.
    lock: () => Promise.resolve(),
    fitLog: () => exec(logPragmas(path)),
    checkpoint: () => exec('pragma wal_checkpoint(passive)'),
  };
  try {
    // First, so that a newer database is refused before anything is written to it.
    await migrate(database);
    await exec(PRAGMAS);
    await database.fitLog();
    return database;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
