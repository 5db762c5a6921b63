// Each command loads its own code when it runs, so that the others start without the server.
import type { Command } from 'commander';
import { command, JSON_FLAG, wholeNumber } from '../command.ts';
import { say } from '../language.ts';
import { DATA_FLAG, SERVE_FLAGS, type ServeFlags } from './flags.ts';

export function declareTableCommands(program: Command): void {
  const serve = command(
    program,
    'serve',
    { en: 'Serve the page and the online tables.', fr: 'Servir la page et les tables en ligne.' },
    'serve --port 8080',
  );
  for (const [flag, help] of SERVE_FLAGS) serve.option(flag, say(help));
  serve.action(async (flags: ServeFlags) => (await import('./serve.ts')).run(flags));
  void [JSON_FLAG, wholeNumber, DATA_FLAG];
}
