import type { Command } from 'commander';
import { command, JSON_FLAG } from '../command.ts';
import { decimalNumber, wholeNumber } from '../flag-values.ts';
import { texts } from '../language.ts';
import { SEED_FLAG } from '../seed.ts';
import type { DealFlags, SolveFlags } from './flags.ts';

export function declareUbongoCommands(program: Command): void {
  const ubongo = command(program, 'ubongo', texts.ubongo.summary, 'ubongo deck --seed picnic');

  command(ubongo, 'deck', texts.deck.summary, 'ubongo deck --seed picnic')
    .option(...SEED_FLAG)
    .option(...JSON_FLAG)
    .action(async (flags: DealFlags) => (await import('./deck.ts')).run(flags));

  command(ubongo, 'boards', texts.boards.summary, 'ubongo boards --seed picnic')
    .option(...SEED_FLAG)
    .option(...JSON_FLAG)
    .action(async (flags: DealFlags) => (await import('./boards.ts')).run(flags));

  command(ubongo, 'solve <file>', texts.solve.summary, 'ubongo solve pentominoes.txt --flip --count')
    .option('--flip', texts.solve.flags.flip)
    .option('--count', texts.solve.flags.count)
    .option('--unique', texts.solve.flags.unique)
    .option('--timeout <seconds>', texts.solve.flags.timeout, decimalNumber('--timeout', 0.001, 1_000_000))
    .option('--threads <n>', texts.solve.flags.threads, wholeNumber('--threads', 1, 32))
    .option(...JSON_FLAG)
    .action(async (file: string, flags: SolveFlags) => (await import('./solve.ts')).run(file, flags));
}
