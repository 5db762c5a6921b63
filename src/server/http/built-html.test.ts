import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { BuiltHtml, followHtml } from './built-html.ts';

const page = (body) => `<title>é</title><meta property="og:title" content="Tablée" />${body}`;

it('gzips the page with any preview, as zlib reads it back', () => {
  const text = fc.string({ unit: 'grapheme', maxLength: 300 });
  fc.assert(
    fc.property(text, text, (preview, body) => {
      const html = new BuiltHtml(page(`<p>${body}`));
      const whole = `<title>é</title>${preview}<p>${body}`;
      expect([`${gunzipSync(html.gzipped(preview))}`, `${html.plain(preview)}`]).toEqual([whole, whole]);
    }),
    { seed: 1 },
  );
});

it('follows a page that is built, and built again, while the server runs', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tablee-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const current = followHtml(join(folder, 'index.html'));
  expect(await current()).toBeNull();
  writeFileSync(join(folder, 'index.html'), page('one'));
  const first = await current();
  expect(await current()).toBe(first);
  writeFileSync(join(folder, 'index.html'), page('another'));
  const second = await current();
  expect(`${second.plain('')}`).toBe('<title>é</title>another');
  expect(second.entityTag('')).not.toBe(first.entityTag(''));
});
