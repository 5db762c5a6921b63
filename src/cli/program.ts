import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { inLanguage, LANGUAGE_CODES } from '../i18n/languages.ts';
import { InputError } from '../notation/input-error.ts';
import { exampleHelp } from './command.ts';
import { CommandError } from './command-error.ts';
import { oneOf } from './flag-values.ts';
import { language, texts } from './language.ts';
import { configureUsage, wordUsageError } from './usage.ts';

const { version } = createRequire(import.meta.url)('../../../package.json') as { version: string };

function exitOnClosedPipe(): void {
  // A reader that has seen enough, such as `head`, closes the pipe.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
      process.exit(0);
    });
  }
}

/** Commander's own default command would swallow a mistyped one, and with it the suggestion. */
function withDefaultCommand(args: readonly string[]): string[] {
  const [first] = args.filter((arg, i) => !arg.startsWith('--lang') && args[i - 1] !== '--lang');
  const isBare = first === undefined || (first.startsWith('-') && !/^(-h|-V|--help|--version)$/.test(first));
  return isBare ? ['serve', ...args] : [...args];
}

/** Runs the process's arguments, with the commands that these functions declare. */
export async function runProgram(declarations: readonly ((program: Command) => void)[]): Promise<void> {
  exitOnClosedPipe();
  const program = configureUsage(new Command('tablee'))
    .description(texts.help.summary)
    .version(version, '-V, --version', texts.flags.version)
    .option(`--lang <${LANGUAGE_CODES.join('|')}>`, texts.flags.lang, oneOf('--lang', LANGUAGE_CODES))
    .addHelpText('after', exampleHelp('dice score R5 R6 R7'));
  for (const declare of declarations) declare(program);

  try {
    await program.parseAsync(withDefaultCommand(process.argv.slice(2)), { from: 'user' });
  } catch (error) {
    if (error instanceof InputError || error instanceof CommandError) {
      console.error(
        `tablee: ${error instanceof InputError ? inLanguage(error.wording, language) : error.message}`,
      );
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
}
