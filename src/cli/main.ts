import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { InputError } from '../notation/input-error.ts';
import { oneOf } from './command.ts';
import { declareDiceCommands } from './dice/commands.ts';
import { say } from './language.ts';
import { declarePrintCommand } from './print.ts';
import { declareTableCommands } from './tables/commands.ts';
import { declareUbongoCommands } from './ubongo/commands.ts';
import { configureUsage, wordUsageError } from './usage.ts';

const { version } = createRequire(import.meta.url)('../../../package.json') as { version: string };

// A reader that has seen enough, such as `head`, closes the pipe.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit(0);
  });
}

const program = configureUsage(new Command('tablee'))
  .description(
    say({
      en: 'A games table for Ubongo and Rummikub Dés. With no command, it serves the page.',
      fr: 'Une table de jeu pour Ubongo et Rummikub Dés. Sans commande, elle lance le serveur.',
    }),
  )
  .version(version, '-V, --version', say({ en: 'show the version', fr: 'afficher la version' }))
  .option('--lang <fr|en>', say({ en: 'language', fr: 'langue' }), oneOf('--lang', ['fr', 'en']))
  .addHelpText('after', `\n${say({ en: 'Example:', fr: 'Exemple\u00a0:' })}\n  tablee dice score R5 R6 R7`);

declareTableCommands(program);
declareDiceCommands(program);
declareUbongoCommands(program);
declarePrintCommand(program);

/** Commander's own default command would swallow a mistyped one, and with it the suggestion. */
function withDefaultCommand(args: readonly string[]): string[] {
  const [first] = args.filter((arg, i) => !arg.startsWith('--lang') && args[i - 1] !== '--lang');
  const isBare = first === undefined || (first.startsWith('-') && !/^(-h|-V|--help|--version)$/.test(first));
  return isBare ? ['serve', ...args] : [...args];
}

try {
  await program.parseAsync(withDefaultCommand(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  if (error instanceof InputError) {
    console.error(`tablee: ${say(error.wording)}`);
    process.exitCode = 2;
  } else if (error instanceof CommanderError) {
    if (error.exitCode !== 0 && error.code !== 'commander.help') {
      console.error(`tablee: ${wordUsageError(error.message)}`);
    }
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    throw error;
  }
}
