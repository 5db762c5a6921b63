// A script in index.html that asks for files before the page's code can, which saves a round trip each time.
// It only guesses what the code will want: where it is wrong, or forbidden, the code fetches the right files itself.
import type { Plugin, Rolldown } from 'vite';
import { LANGUAGE_CODES, type Language } from '../../src/i18n/languages.ts';
import { firstTexts, textChunks } from './texts.ts';

/** For each game's id, the chunks that its board needs beyond the first page's. */
function gameChunks(bundle: Rolldown.OutputBundle): [id: string, chunks: Rolldown.OutputChunk[]][] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  return chunks.flatMap((chunk) => {
    if (!chunk.moduleIds.some((id) => id.replaceAll('\\', '/').endsWith(`web/games/${chunk.name}/ui.tsx`)))
      return [];
    const imported = chunks.filter(({ isEntry, fileName }) => !isEntry && chunk.imports.includes(fileName));
    return [[chunk.name, [...imported, chunk]]];
  });
}

/** What a page in this language may ask for. A game's chunk and its catalogue are both named by its id. */
function filesIn(bundle: Rolldown.OutputBundle, language: Language) {
  const names = (chunks: Rolldown.OutputChunk[]): string[] => chunks.map(({ fileName }) => fileName);
  const games = gameChunks(bundle)
    // A game that builds on another comes after it.
    .sort(([, a], [, b]) => a.length - b.length)
    .map(([id, chunks]) => {
      const areas = chunks.map(({ name }) => name);
      return [id, names([...chunks, ...textChunks(bundle, language, areas)])];
    });
  return { first: names(firstTexts(bundle, language)), games: Object.fromEntries(games) };
}

/**
 * A game's address asks for that game at once. The home page asks for every game once its own texts have come: by then
 * its code is arriving, so the wait for the games' first byte takes nothing from it.
 */
const preloadScript = (files: object): string =>
  `{
    const files = ${JSON.stringify(files)};
    const tags = [...navigator.languages, 'en'];
    try { tags.unshift(JSON.parse(localStorage['tablee.preferences']).value.language || ''); } catch {}
    const { first, games } = tags.map((tag) => files[tag.split('-')[0]]).find((found) => found && found.first);
    const preload = (href) => document.head.appendChild(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
    const [link] = first.map(preload);
    const page = location.hash.split('/')[1];
    if (Array.isArray(games[page])) games[page].forEach(preload);
    if (!page && !(navigator.connection || {}).saveData) link.onload = () => new Set(Object.values(games).flat()).forEach(preload);
  }`.replace(/\n */g, '');

export function preloadInHtml(): Plugin {
  return {
    name: 'preload-in-html',
    transformIndexHtml(html, { bundle = {} }) {
      const files = Object.fromEntries(LANGUAGE_CODES.map((code) => [code, filesIn(bundle, code)]));
      // After the charset, which must be in the first 1,024 bytes, and before the style sheet, which it would wait for.
      return html.replace('<title>', `<script>${preloadScript(files)}</script>\n<title>`);
    },
  };
}
