import { access } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { excerpt } from '../../notation/input-error.ts';
import { sqliteFile } from '../../server/store/data-folder.ts';
import { backUp, requireClosed, restore } from '../../server/store/backup.ts';
import { lockFolder } from '../../server/store/folder-lock.ts';
import { isDamage } from '../../server/store/libsql.ts';
import { connectPostgres } from '../../server/store/postgres.ts';
import { migrate } from '../../server/store/schema.ts';
import { openSqlite } from '../../server/store/sqlite.ts';
import { transfer } from '../../server/store/transfer.ts';
import { CommandError } from '../command-error.ts';
import { texts } from '../language.ts';
import { printJson } from '../terminal.ts';
import type { DataFlags } from './flags.ts';
import { databaseUrl, dataFolder } from './settings.ts';
import { describePostgres, postgresError, storageError } from './storage-error.ts';

const UNIQUE_VIOLATION = '23505';

/** Words any failure as one of `database`. */
async function using<T>(database: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw storageError(database, error);
  }
}

function tell(flags: DataFlags, result: object, text: string): void {
  if (flags.json) printJson(result);
  else console.log(text);
}

export async function runBackup(file: string, flags: DataFlags): Promise<void> {
  const source = sqliteFile(dataFolder(flags));
  const tables = await using(source, () => backUp(source, resolve(file)));
  tell(flags, { tables }, texts.backup.done({ file: excerpt(file, 200), tables }));
}

export async function runRestore(file: string, flags: DataFlags): Promise<void> {
  const result = await using(file, () => restore(resolve(file), sqliteFile(dataFolder(flags))));
  const { tables, previous } = result;
  const done = texts.restore.done({ tables });
  tell(flags, result, previous ? `${done} ${texts.restore.previous({ file: previous })}` : done);
}

export async function runMove(flags: DataFlags): Promise<void> {
  const url = databaseUrl(flags);
  if (url === null) {
    throw new CommandError(texts.moveToPostgres.noUrl);
  }
  const file = sqliteFile(dataFolder(flags));
  const source = await using(file, async () => {
    await access(file);
    // Moves played during the copy would be left behind. The lock ends with this command.
    await lockFolder(dirname(file));
    requireClosed(file);
    return openSqlite(file);
  });
  const database = describePostgres(url);
  const target = connectPostgres(url);
  const copied = await migrate(target)
    .then(() => transfer(source, target))
    .catch((error: NodeJS.ErrnoException) => {
      if (error.code === UNIQUE_VIOLATION)
        throw new CommandError(texts.moveToPostgres.conflict({ database }));
      throw isDamage(error) ? storageError(file, error) : postgresError(url, error);
    })
    .finally(() => Promise.all([source.db.destroy(), target.db.destroy()]));
  tell(flags, copied, texts.moveToPostgres.done({ database, tables: copied.tables, file }));
}
