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

/** The chunks of the first page's texts in one language. */
export function firstTexts(bundle: Rolldown.OutputBundle, language: Language): Rolldown.OutputChunk[] {
  return Object.values(bundle)
    .filter((file) => file.type === 'chunk')
    .filter(({ facadeModuleId }) => {
      const found = catalogueAt(facadeModuleId);
      return found?.language === language && FIRST_AREAS.includes(found.area);
    });
}

/**
 * Asks for the first texts while the page's code is still on its way, which saves a round trip. It is only a guess at
 * what `web/language/texts.ts` will choose: where it is wrong, or forbidden, the page fetches the right ones itself.
 */
const preloadScript = (files: Record<string, string[]>): string =>
  `{
    const files = ${JSON.stringify(files)};
    const tags = [...navigator.languages, 'en'];
    try { tags.unshift(JSON.parse(localStorage['tablee.preferences']).value.language || ''); } catch {}
    for (const href of tags.map((tag) => files[tag.split('-')[0]]).find(Array.isArray)) {
      document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
    }
  }`.replace(/\n */g, '');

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
    transformIndexHtml(html, { bundle = {} }) {
      const files = LANGUAGE_CODES.map((code) => [
        code,
        firstTexts(bundle, code).map((chunk) => chunk.fileName),
      ]);
      return {
        // After the charset, which must be in the first 1,024 bytes, and before the style sheet, which it would wait for.
        html: html.replace(
          '<title>',
          `<script>${preloadScript(Object.fromEntries(files))}</script>\n<title>`,
        ),
        tags: [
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
    },
  };
}
