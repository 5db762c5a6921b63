import { createHash } from 'node:crypto';
import { basename, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { checkBrowsers } from './scripts/browsers/check.ts';
import { TARGETS } from './scripts/browsers/oldest.ts';
import { CHUNK_GROUPS } from './scripts/vite/chunks.ts';
import { inlineFirstPage } from './scripts/vite/inline.ts';
import { preloadInHtml } from './scripts/vite/preload.ts';
import { bundlePushWorker, PUSH_WORKER } from './scripts/vite/push-worker.ts';
import { textsInHtml } from './scripts/vite/texts.ts';
import { precompress, weighFirstPage } from './scripts/vite/weigh.ts';

const source = (path: string): string => fileURLToPath(new URL(`src/${path}`, import.meta.url));

/** `.row` in `game-row.module.css` becomes `game-row_row_HASH`, which can be read in DevTools and found by tests. */
function generateScopedName(name: string, file: string): string {
  const hash = createHash('sha256')
    .update(relative(source('web'), file).replaceAll('\\', '/'))
    .digest('hex');
  return `${basename(file).split('.')[0]}_${name}_${hash.slice(0, 3)}`;
}

const icon = (size: number, purpose: string) => ({
  src: `icon-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

export default defineConfig({
  root: 'src/web',
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    target: TARGETS,
    cssCodeSplit: false,
    // Room for the picture of the wood, which every page shows.
    assetsInlineLimit: 8192,
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { codeSplitting: { groups: CHUNK_GROUPS } },
    },
  },
  resolve: {
    alias: {
      fontkit: source('print/no-font-files.ts'),
      './reader-texts.ts': source('web/language/reader-texts.ts'),
      '../i18n/reader-texts.ts': source('web/language/reader-texts.ts'),
    },
  },
  css: { modules: { generateScopedName } },
  worker: { format: 'es' },
  plugins: [
    VitePWA({
      // src/web/browser/update.ts registers the worker, and decides when a new one takes over.
      injectRegister: false,
      registerType: 'prompt',
      manifest: {
        name: 'Tablée',
        short_name: 'Tablée',
        description: 'Ubongo & Rummikub Dés',
        theme_color: '#e9cda2',
        background_color: '#e9cda2',
        icons: [icon(192, 'any'), icon(512, 'any'), icon(512, 'maskable')],
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,woff2}'],
        // Pages live in the hash, so any other path is the server's.
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        importScripts: [PUSH_WORKER],
      },
    }),
    bundlePushWorker(source('web/service-worker/push-worker.ts')),
    textsInHtml(),
    preloadInHtml(),
    weighFirstPage(60_000),
    inlineFirstPage(),
    precompress(),
    checkBrowsers(),
  ],
});
