import { isolated } from '../../i18n/formats.ts';
import { LANGUAGES } from '../../i18n/languages.ts';
import { excerpt } from '../../notation/input-error.ts';
import type { Entry } from '../../server/host/entries.ts';
import { language, texts } from '../language.ts';
import { paint } from '../terminal.ts';

const t = texts.find;

const shown = (name: string): string => (name === '' ? t.unnamed : isolated(excerpt(name, 40)));

function detailsOf(entry: Entry): string {
  if (entry.kind === 'player') return t.player({ ...entry, name: shown(entry.name) });
  if (entry.kind === 'circle') return shown(entry.name);
  const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
  return new Date(entry.updatedAt).toLocaleString(LANGUAGES[language].locale, style);
}

/** Each line starts with the words that `tablee delete` takes, which are the same in every language. */
export function describe(entry: Entry): string {
  const people = 'people' in entry ? entry.people : [];
  return [
    `${paint('1', `${entry.kind} ${entry.id}`)}  ${detailsOf(entry)}`,
    ...people.map(({ id, name }) => `  player ${id}  ${shown(name)}`),
  ].join('\n');
}
