// Vite plugins that keep the page light.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { LANGUAGE_CODES } from '../../src/i18n/languages.ts';
import { textChunk } from './texts.ts';

/** Fails the build where the first page's JavaScript, gzipped and with its texts in any language, is more than `limit` bytes. */
export function weighFirstPage(limit: number): Plugin {
  return {
    name: 'weigh-first-page',
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const loaded = new Set(chunks.filter((chunk) => chunk.isEntry));
      for (const { imports } of loaded) {
        for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
      }
      const weigh = (some: { code: string }[]) =>
        some.reduce((sum, { code }) => sum + gzipSync(code).length, 0);
      const bytes = Math.max(
        ...LANGUAGE_CODES.map((code) => weigh([...loaded, textChunk(bundle, code, 'app')])),
      );
      if (bytes > limit)
        this.error(`The first page loads ${bytes} bytes of JavaScript. The limit is ${limit}.`);
    },
  };
}

/** Writes `.br` and `.gz` beside each text asset, for the server to send as they are. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    writeBundle({ dir }, bundle) {
      for (const file of Object.values(bundle)) {
        if (!/^assets\/.*\.(js|css|svg)$/.test(file.fileName)) continue;
        const content = file.type === 'chunk' ? file.code : file.source;
        const quality = content.length > 200_000 ? 6 : 11;
        const path = join(dir!, file.fileName);
        writeFileSync(`${path}.gz`, gzipSync(content));
        writeFileSync(
          `${path}.br`,
          brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } }),
        );
      }
    },
  };
}
