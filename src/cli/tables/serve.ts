import { setFlagsFromString } from 'node:v8';
import { renderUnicodeCompact } from 'uqr';
import { excerpt } from '../../notation/input-error.ts';
import { baseUrl, isEveryInterface, lanUrl } from '../../server/http/urls.ts';
import { sqliteFile } from '../../server/store/data-folder.ts';
import { IN_USE } from '../../server/store/failures.ts';
import { startServer, type ServerSettings } from '../../server/server.ts';
import { CommandError } from '../command-error.ts';
import { texts } from '../language.ts';
import { paint } from '../terminal.ts';
import type { ServeFlags } from './flags.ts';
import { settingsOf } from './settings.ts';
import { describePostgres, postgresError, storageError } from './storage-error.ts';

const DRAIN_LIMIT = 10_000;

const t = texts.serve;

const storageOf = ({ database, data }: ServerSettings): string =>
  database ? describePostgres(database) : sqliteFile(data);

function startError(settings: ServerSettings, error: unknown): CommandError {
  const { syscall, code, port, address, hostname } = error as NodeJS.ErrnoException & Record<string, string>;
  if (syscall === 'listen' && code === 'EADDRINUSE') {
    return new CommandError(t.portInUse({ port: String(port) }));
  }
  if (
    syscall === 'listen' ||
    (hostname !== undefined && [settings.host, settings.metrics?.host].includes(hostname))
  ) {
    const where = excerpt(`${address ?? hostname}:${port ?? settings.port}`, 80);
    return new CommandError(t.cannotListen({ address: where, code: String(code) }));
  }
  if ((error as Error).message === IN_USE) {
    return new CommandError(t.folderInUse({ folder: excerpt(settings.data, 200) }));
  }
  return settings.database
    ? postgresError(settings.database, error)
    : storageError(storageOf(settings), error);
}

export function greeting(settings: ServerSettings, port: number, lan: string | null): string {
  const here = paint('1', baseUrl(isEveryInterface(settings.host) ? 'localhost' : settings.host, port));
  const lines = [t.ready({ url: here })];
  if (lan !== null) {
    const link = paint('1', lan);
    const rows = renderUnicodeCompact(lan, { border: 2 }).split('\n');
    lines.push(
      t.phones({ url: link }),
      // White on black whatever the terminal's theme: a camera needs the contrast the right way round.
      ...rows.map((row) => paint('97;40', row)),
    );
  }
  lines.push(t.storage({ database: storageOf(settings) }));
  return lines.join('\n');
}

export async function run(flags: ServeFlags): Promise<void> {
  const settings = settingsOf(flags);
  // By itself, V8 collects a busy server's whole heap four times as often, and each time delays some moves.
  setFlagsFromString('--heap-growing-percent=100');
  const server = await startServer(settings).catch((error: unknown) => {
    throw startError(settings, error);
  });
  let draining: Promise<void> | undefined;
  // npm passes on the terminal's signal, so it may come twice.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      setTimeout(() => process.exit(1), DRAIN_LIMIT).unref();
      draining ??= server.drain().then(() => process.exit(0));
    });
  }
  console.log(greeting(settings, server.port, settings.publicUrl ?? lanUrl(settings.host, server.port)));
}
