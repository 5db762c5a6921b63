// Each command loads its own code when it runs, so that the others start without the server.
import type { Command } from 'commander';
import { command, JSON_FLAG } from '../command.ts';
import { wholeNumber } from '../flag-values.ts';
import { texts } from '../language.ts';
import { DATA_FLAG, DATABASE_FLAG, type DataFlags } from '../tables/flags.ts';
import type { DeleteFlags, DoctorFlags } from './flags.ts';

export function declareHostCommands(program: Command): void {
  command(program, 'doctor <url>', texts.doctor.summary, 'doctor https://games.example.org')
    .option('--address <ip>', texts.doctor.flags.address)
    .option('--http-port <n>', texts.doctor.flags.httpPort, wholeNumber('--http-port', 1, 65_535))
    .option('--timeout <seconds>', texts.doctor.flags.timeout, wholeNumber('--timeout', 1, 600))
    .option(...JSON_FLAG)
    .action(async (url: string, flags: DoctorFlags) => (await import('./doctor/run.ts')).run(url, flags));

  const onDatabase = (usage: string, summary: string, example: string): Command =>
    command(program, usage, summary, example)
      .option(...DATA_FLAG)
      .option(...DATABASE_FLAG)
      .option(...JSON_FLAG);

  onDatabase('find [text...]', texts.find.summary, 'find Zoé').action(
    async (words: string[], flags: DataFlags) => (await import('./find.ts')).run(words.join(' '), flags),
  );

  onDatabase('delete <kind> <id...>', texts.delete.summary, 'delete table KXQMRT')
    .option('-y, --yes', texts.delete.flags.yes)
    .option('--dry-run', texts.delete.flags.dryRun)
    .action(async (kind: string, words: string[], flags: DeleteFlags) =>
      (await import('./delete.ts')).run(kind, words.join(' '), flags),
    );
}
