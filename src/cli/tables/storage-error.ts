import { excerpt } from '../../notation/input-error.ts';
import { isDamage } from '../../server/store/libsql.ts';
import {
  EMPTIED,
  IN_USE,
  MISSING,
  NEWER_DATABASE,
  NO_SQLITE,
  NOT_OURS,
  UNREADABLE_LOG,
} from '../../server/store/failures.ts';
import { parsePostgresUrl } from '../../server/store/postgres-url.ts';
import { CommandError } from '../command-error.ts';
import { fileError } from '../input.ts';
import { texts } from '../language.ts';
import { postgresHelp } from './postgres-help.ts';

/** A database's URL without its user and password. */
export function describePostgres(url: string): string {
  return `PostgreSQL (${parsePostgresUrl(url)!.label})`;
}

/** Words why a database, named by its file or by `describePostgres`, could not be used. */
export function storageError(name: string, error: unknown): CommandError {
  if (error instanceof CommandError) return error;
  const { message, code, path, reason = '' } = error as NodeJS.ErrnoException & { reason?: string };
  if (path !== undefined) return fileError(path, error);
  const t = texts.storageErrors;
  const database = excerpt(name, 200);
  if (message === NEWER_DATABASE) return new CommandError(t.newer({ database }));
  if (message === IN_USE) return new CommandError(t.inUse);
  if (message === EMPTIED) return new CommandError(t.emptied({ database }));
  if (message === MISSING) return new CommandError(t.missing({ database }));
  if (message === UNREADABLE_LOG) return new CommandError(t.unreadable({ database, code: excerpt(reason) }));
  if (message === NO_SQLITE) {
    const system = `${process.platform}-${process.arch}`;
    return new CommandError(t.noSqlite({ system, cause: excerpt(reason, 200) }));
  }
  if (message === NOT_OURS || isDamage(error)) return new CommandError(t.notOurs({ database }));
  return new CommandError(t.other({ database, cause: excerpt(message || (code ?? ''), 200) }));
}

/** The same for PostgreSQL, with what to change in its URL. */
export function postgresError(url: string, error: unknown): CommandError {
  const worded = storageError(describePostgres(url), error);
  const help = worded === error ? null : postgresHelp(url, error);
  return help === null ? worded : new CommandError(`${worded.message} ${help}`);
}
