// How the build names the catalogues' files, and what it adds to index.html for them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite';
import { LANGUAGE_CODES, type Language } from '../../src/i18n/languages.ts';
import { IS_RECENT } from '../browsers/oldest.ts';

/** The catalogues that a first game of each kind reads. They are small, and one file takes only one connection. */
const GAME_AREAS = ['tables', ...readdirSync(new URL('../../src/web/games', import.meta.url))];

/** The language and the area of a compiled catalogue, from its module's path. */
function catalogueAt(path: string): { language: string; area: string } | null {
  const [, language, area] = /i18n[\\/]compiled[\\/](\w+)[\\/]([\w-]+)\.generated\.ts$/.exec(path) ?? [];
  return language && area ? { language, area } : null;
}

/** A catalogue's chunk says what it holds: `texts-de-online`, or `texts-de-games`. Null for any other module. */
export function textChunkOf(path: string): string | null {
  const found = catalogueAt(path);
  return found && `texts-${found.language}-${GAME_AREAS.includes(found.area) ? 'games' : found.area}`;
}

/** The texts of the first page, or of the games, in one language. */
export const textChunk = (
  bundle: Rolldown.OutputBundle,
  language: Language,
  part: 'app' | 'games',
): Rolldown.OutputChunk =>
  Object.values(bundle)
    .filter((file) => file.type === 'chunk')
    .find(({ moduleIds }) => moduleIds.some((id) => textChunkOf(id) === `texts-${language}-${part}`))!;

/** A paragraph in each language that has this message of `page`, in the `app` catalogue. */
function inEveryLanguage(key: string): HtmlTagDescriptor[] {
  return LANGUAGE_CODES.flatMap((lang) => {
    const file = new URL(`../../src/i18n/catalogues/${lang}/app.json`, import.meta.url);
    const text = existsSync(file) && JSON.parse(readFileSync(file, 'utf8').trimStart()).page?.[key];
    return text ? { tag: 'p', attrs: { lang }, children: text } : [];
  });
}

const hiddenMessage = (id: string, key: string): HtmlTagDescriptor => ({
  tag: 'div',
  attrs: { id, class: 'paper', role: 'alert', hidden: true },
  children: inEveryLanguage(key),
  injectTo: 'body-prepend',
});

export function textsInHtml(): Plugin {
  return {
    name: 'texts-in-html',
    transformIndexHtml: () => [
      { tag: 'noscript', children: inEveryLanguage('needsScript'), injectTo: 'body-prepend' },
      hiddenMessage('not-loaded', 'notLoaded'),
      hiddenMessage('too-old', 'tooOld'),
      {
        tag: 'script',
        children: `if (!(${IS_RECENT})) document.getElementById('too-old').removeAttribute('hidden');`,
        injectTo: 'body',
      },
    ],
  };
}
