// The built index.html. It holds the first page's code and styles, so all that can be is worked out once, not for each request.
import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { constants, crc32, deflateRawSync, gzipSync } from 'node:zlib';
import { aroundPreview } from './preview.ts';

const digest = (text: string): string => createHash('sha256').update(text).digest('base64');

const sourcesOf = (html: string, tag: 'script' | 'style'): string[] =>
  [...html.matchAll(new RegExp(`<${tag}(?: type="module")?>(.*?)</${tag}>`, 'gs'))].map(
    ([, text]) => `'sha256-${digest(text!)}'`,
  );

/** Each method takes the preview's tags, which are the only part that differs between requests. */
export class BuiltHtml {
  /** What a content security policy must list to allow the inline scripts, and the inline styles. */
  readonly scripts: readonly string[];
  readonly styles: readonly string[];
  readonly #digest: string;
  readonly #start: string;
  readonly #rest: Buffer;
  readonly #deflatedRest: Buffer;

  constructor(html: string) {
    const [start, rest] = aroundPreview(html.replace(/(name="tablee-online"\s+content=")no"/, '$1yes"'));
    this.scripts = sourcesOf(html, 'script');
    this.styles = sourcesOf(html, 'style');
    this.#digest = digest(html);
    this.#start = start;
    this.#rest = Buffer.from(rest);
    this.#deflatedRest = deflateRawSync(rest);
  }

  entityTag(preview: string): string {
    return `"${digest(this.#digest + preview)}"`;
  }

  plain(preview: string): Buffer {
    return Buffer.concat([Buffer.from(this.#start + preview), this.#rest]);
  }

  /** A flushed stream ends on a whole byte, so the stored blocks can follow it, and then gzip's trailer (RFC 1952). */
  gzipped(preview: string): Buffer {
    const start = Buffer.from(this.#start + preview);
    const trailer = Buffer.alloc(8);
    trailer.writeUInt32LE(crc32(this.#rest, crc32(start)));
    trailer.writeUInt32LE(start.length + this.#rest.length, 4);
    return Buffer.concat([
      gzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH }),
      this.#deflatedRest,
      trailer,
    ]);
  }
}

/** Returns a function that gives the file as it is now, or null if the page is not built. */
export function followHtml(path: string): () => Promise<BuiltHtml | null> {
  let known: { readonly version: string; readonly html: Promise<BuiltHtml | null> } | undefined;
  return async () => {
    const file = await stat(path).catch(() => null);
    if (file === null) return null;
    const version = `${file.mtimeMs} ${file.size}`;
    if (known?.version !== version) {
      const html = readFile(path, 'utf8').then(
        (text) => new BuiltHtml(text),
        () => {
          known = undefined;
          return null;
        },
      );
      known = { version, html };
    }
    return known.html;
  };
}
