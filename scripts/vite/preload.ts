// A script in index.html that asks for files before the page's code can, which saves a round trip each time.
// It only guesses what the code will want: where it is wrong, or forbidden, the code fetches the right files itself.
import type { Plugin, Rolldown } from 'vite';
import { LANGUAGE_CODES } from '../../src/i18n/languages.ts';
import { inlineChunkIn } from './inline.ts';
import { textChunk } from './texts.ts';

/** For each game's id, the files that its board needs beyond the HTML. A game that builds on another comes after it. */
function gameFiles(bundle: Rolldown.OutputBundle): Record<string, string[]> {
  const games = Object.values(bundle)
    .filter((file) => file.type === 'chunk')
    .filter(({ name, moduleIds }) =>
      moduleIds.some((id) => id.replaceAll('\\', '/').endsWith(`web/games/${name}/ui.tsx`)),
    )
    .sort((a, b) => a.imports.length - b.imports.length);
  return Object.fromEntries(
    games.map(({ name, imports, fileName }) => [
      name,
      [...imports, fileName].filter((file) => !inlineChunkIn(file)),
    ]),
  );
}

/**
 * A game's address asks for that game, and any other for the games' texts, which most pages read. The home page asks for
 * every game, unless the browser saves data.
 */
function preloadScript(bundle: Rolldown.OutputBundle): string {
  const texts = LANGUAGE_CODES.map((code) => [
    code,
    [textChunk(bundle, code, 'app').fileName, textChunk(bundle, code, 'games').fileName],
  ]);
  return `{
    const texts = ${JSON.stringify(Object.fromEntries(texts))};
    const games = ${JSON.stringify(gameFiles(bundle))};
    const tags = [...navigator.languages, 'en'];
    try { tags.unshift(JSON.parse(localStorage['tablee.preferences']).value.language || ''); } catch {}
    const [appTexts, gameTexts] = tags.map((tag) => texts[tag.split('-')[0]]).find(Array.isArray);
    const page = location.hash.split('/')[1];
    const files = [appTexts];
    if (page) files.push(gameTexts, ...(Array.isArray(games[page]) ? games[page] : []));
    else if (!(navigator.connection || {}).saveData) files.push(gameTexts, ...Object.values(games).flat());
    for (const href of new Set(files)) document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
  }`.replace(/\n */g, '');
}

export function preloadInHtml(): Plugin {
  return {
    name: 'preload-in-html',
    apply: 'build',
    // After the charset, which must be in the first 1,024 bytes, and before the style sheet, which is long.
    transformIndexHtml: (html, { bundle = {} }) =>
      html.replace('<title>', () => `<script>${preloadScript(bundle)}</script>\n<title>`),
  };
}
