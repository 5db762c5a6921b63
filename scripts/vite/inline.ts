// Puts the first page's code and the style sheet into index.html, which saves a first visit a round trip.
// Nothing can import an inline module, so each leaves its exports in a global, where the other files read them.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parse, type Identifier, type ModuleDeclaration, type Statement } from 'acorn';
import type { Plugin, Rolldown } from 'vite';

/** The entry, and the few helpers that the bundler always keeps in a file of their own. They run in this order. */
const INLINE_CHUNKS = ['rolldown-runtime', 'index'];

/** The name of the inline chunk that a file would have held, if there is one. */
export const inlineChunkIn = (path: string): string | undefined =>
  INLINE_CHUNKS.find((name) => new RegExp(`^${name}-.{8}\\.js$`).test(basename(path)));

const globalOf = (chunk: string): string => `globalThis[${JSON.stringify(`tablee.${chunk}`)}]`;

/** Both ways, a value is copied once, so ESLint forbids `export let`. */
function rewriteStatement(node: Statement | ModuleDeclaration, own: string | undefined): string | undefined {
  const source = 'source' in node && node.source ? inlineChunkIn(String(node.source.value)) : undefined;
  if (node.type === 'ImportDeclaration' && source) {
    const names = node.specifiers.map((one) => {
      if (one.type !== 'ImportSpecifier') throw new Error(`Only named imports can be read from ${source}.`);
      return `${(one.imported as Identifier).name}:${one.local.name}`;
    });
    return `const{${names.join()}}=${globalOf(source)};`;
  }
  if (source) throw new Error(`The exports of ${source} cannot be passed on.`);
  if (node.type !== 'ExportNamedDeclaration' || !own) return undefined;
  const names = node.specifiers.map(
    ({ exported, local }) => `${(exported as Identifier).name}:${(local as Identifier).name}`,
  );
  return `${globalOf(own)}={${names.join()}};`;
}

/** A chunk's code, with globals in place of what it imports from the inline chunks, or exports as one of them. */
export function withGlobals(code: string, fileName: string): string {
  const { body } = parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
  return body.reduceRight((text, node) => {
    const rewritten = rewriteStatement(node, inlineChunkIn(fileName));
    return rewritten ? text.slice(0, node.start) + rewritten + text.slice(node.end) : text;
  }, code);
}

function element(tag: 'script' | 'style', text: string): string {
  // The browser would end the element early, or change the text and so the digest that the policy allows.
  if (/<\/(script|style)|<!--|[\r\0]/i.test(text)) throw new Error(`This ${tag} cannot stand in HTML.`);
  return `<${tag}${tag === 'script' ? ' type="module"' : ''}>${text}</${tag}>`;
}

function inline(bundle: Rolldown.OutputBundle): void {
  const files = Object.values(bundle);
  const chunks = files.filter((file) => file.type === 'chunk');
  for (const chunk of chunks) chunk.code = withGlobals(chunk.code, chunk.fileName);
  const scripts = INLINE_CHUNKS.map((name) => chunks.find((one) => inlineChunkIn(one.fileName) === name)!);
  const sheet = files.find(({ fileName }) => fileName.endsWith('.css')) as Rolldown.OutputAsset;
  const page = bundle['index.html'] as Rolldown.OutputAsset;
  page.source = String(page.source)
    .replace(/ *<(script type="module"|link rel="modulepreload").*\n/g, '')
    .replace(/<link rel="stylesheet".*?>/, () => element('style', String(sheet.source)))
    .replace('</body>', () => `${scripts.map(({ code }) => element('script', code)).join('\n')}\n</body>`);
  for (const { fileName } of [...scripts, sheet]) delete bundle[fileName];
}

export function inlineFirstPage(): Plugin {
  return {
    name: 'inline-first-page',
    config: () => ({
      build: {
        modulePreload: {
          resolveDependencies: (_file, needed) => needed.filter((one) => !inlineChunkIn(one)),
        },
        rolldownOptions: {
          // Both are built beside the HTML, so that the addresses in them hold once they are in it.
          output: {
            entryFileNames: '[name]-[hash].js',
            assetFileNames: ({ names }) =>
              `${names[0]!.endsWith('.css') ? '' : 'assets/'}[name]-[hash][extname]`,
          },
        },
      },
    }),
    // Chunks are rewritten after they are named, and browsers keep a name's file for ever.
    augmentChunkHash: () => readFileSync(new URL(import.meta.url), 'utf8'),
    generateBundle: { order: 'post', handler: (_options, bundle) => inline(bundle) },
  };
}
