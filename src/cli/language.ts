// The run's one language: its texts, and its way of writing numbers and lists.
import { textsOf, type Texts } from '../i18n/catalogue.ts';
import commands from '../i18n/compiled/commands.generated.ts';
import { formatsOf } from '../i18n/formats.ts';
import { bestLanguage, type Language } from '../i18n/languages.ts';

// `Intl` is slow to start, and on Linux it knows no more than the environment.
const systemLocale = (): string =>
  process.platform === 'linux' ? '' : Intl.DateTimeFormat().resolvedOptions().locale;

// Help is worded while the commands are declared, which is before commander has read `--lang`.
function chosenLanguage(args: readonly string[], env: NodeJS.ProcessEnv): Language {
  const flag = args.findLastIndex((arg) => /^--lang(=|$)/.test(arg));
  const locale =
    flag >= 0
      ? (args[flag]!.split('=')[1] ?? args[flag + 1] ?? '')
      : env.LC_ALL || env.LC_MESSAGES || env.LANG || systemLocale();
  return bestLanguage([locale.trim()]);
}

export const language = chosenLanguage(process.argv.slice(2), process.env);
export const texts: Texts['commands'] = textsOf(commands[language], language);
export const formats = formatsOf(language);
