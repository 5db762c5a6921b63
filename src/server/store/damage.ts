import { isDamage, rowsOf, textOf, type SqliteFile } from './libsql.ts';

/** Each kind of log, as the table of its headers and that of its events. */
export const LOGS = { tables: 'events', tournaments: 'tournament_events' } as const;

/** Older versions lack some. */
export function logsIn(file: SqliteFile): (keyof typeof LOGS)[] {
  const names = "select name from sqlite_schema where name in ('tables', 'tournaments') order by name";
  return rowsOf<[keyof typeof LOGS]>(file, names).map(([name]) => name);
}

/** Reads every page, and gives the first fault, or null. `integrity_check` also compares each index with its table. */
export function damagedPage(file: SqliteFile, check: 'quick_check' | 'integrity_check'): string | null {
  try {
    const [verdict] = rowsOf<[string]>(file, `pragma ${check}(1)`)[0]!;
    return verdict === 'ok' ? null : verdict.split('\n').at(-1)!;
  } catch (error) {
    if (isDamage(error)) return (error as Error).message;
    throw error;
  }
}

/** Pages have no checksum, so a sound one may hold a garbled event. Gives the code of a log with one, or with a gap. */
export function garbledLog(file: SqliteFile): string | undefined {
  return logsIn(file).flatMap((kind) =>
    rowsOf(
      file,
      `select cast(code as blob) from ${kind} as log
       where n <> (select count(*) from ${LOGS[kind]} where code = log.code and json_valid(body)) limit 1`,
    ).map(([code]) => textOf(code)),
  )[0];
}
