import type { Command } from 'commander';
import { language, say } from './language.ts';

const FRENCH_TITLES: Readonly<Record<string, string>> = {
  'Usage:': 'Utilisation\u00a0:',
  'Arguments:': 'Arguments\u00a0:',
  'Options:': 'Options\u00a0:',
  'Global Options:': 'Options générales\u00a0:',
  'Commands:': 'Commandes\u00a0:',
};

// Commander words its own errors, in English only.
const FRENCH_ERRORS: readonly (readonly [RegExp, string])[] = [
  [/^unknown command/, 'commande inconnue'],
  [/^unknown option/, 'option inconnue'],
  [/^missing required argument/, 'il manque l’argument'],
  [/^option (.*) argument missing/, 'il manque la valeur de l’option $1'],
  [/^required option (.*) not specified/, 'il manque l’option $1'],
  [/^option (.*) cannot be used with option/, 'l’option $1 est incompatible avec'],
  [/^too many arguments(?: for ('.*?'))?.*/, 'trop d’arguments pour cette commande'],
  [/Did you mean (?:one of )?(.*)\?/, 'Vouliez-vous dire $1\u00a0?'],
];

/** One of commander's errors as a single line, in this run's language. */
export function wordUsageError(message: string): string {
  const line = message.replace(/^error: /, '').replace(/\p{Cc}+/gu, ' ');
  if (language === 'en') return line;
  return FRENCH_ERRORS.reduce((text, [english, french]) => text.replace(english, french), line);
}

/** Sets up help and errors. Commands that are declared afterwards inherit them. */
export function configureUsage(program: Command): Command {
  const help = say({ en: 'show this help', fr: 'afficher cette aide' });
  return program
    .helpOption('-h, --help', help)
    .helpCommand('help [command]', help)
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => say({ en: title, fr: FRENCH_TITLES[title] ?? title }),
      optionDescription: (option) => option.description,
    })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
}
