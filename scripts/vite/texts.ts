// How the build names the catalogues' files, and what it adds to index.html for them.
import { existsSync, readFileSync } from 'node:fs';
import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite';
import { LANGUAGE_CODES, type Language } from '../../src/i18n/languages.ts';
import { IS_RECENT } from '../browsers/oldest.ts';

/** The first page reads `app`, and every game `tables`. tests/browser/languages.test.ts fails if it needs another. */
const FIRST_AREAS = ['app', 'tables'];

/** The language and the area of a compiled catalogue, from its module's path. */
function catalogueAt(path: string | null | undefined): { language: string; area: string } | null {
  const [, language, area] =
    /i18n[\\/]compiled[\\/](\w+)[\\/]([\w-]+)\.generated\.ts$/.exec(path ?? '') ?? [];
  return language && area ? { language, area } : null;
}

/** A catalogue's file says what it holds: `assets/texts-de-online-HASH.js`. */
export function chunkFileName({ facadeModuleId }: Rolldown.PreRenderedChunk): string {
  const found = catalogueAt(facadeModuleId);
  return `assets/${found ? `texts-${found.language}-${found.area}` : '[name]'}-[hash].js`;
}

/** The chunks of these areas' texts in one language. */
export function textChunks(
  bundle: Rolldown.OutputBundle,
  language: Language,
  areas: readonly string[],
): Rolldown.OutputChunk[] {
  return Object.values(bundle)
    .filter((file) => file.type === 'chunk')
    .filter(({ facadeModuleId }) => {
      const found = catalogueAt(facadeModuleId);
      return found?.language === language && areas.includes(found.area);
    });
}

export const firstTexts = (bundle: Rolldown.OutputBundle, language: Language): Rolldown.OutputChunk[] =>
  textChunks(bundle, language, FIRST_AREAS);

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
