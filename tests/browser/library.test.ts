import Fastify from 'fastify';
import { resolve } from 'node:path';
import { gzipSync, inflateSync } from 'node:zlib';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { CLASSICS } from '../../src/polyomino/testing/classics.ts';
import { loadCatalogue } from '../../src/i18n/load.ts';
import { printBox } from '../../src/print/box.ts';
import pageConfig from '../../vite.config.ts';
import { CHROMIUM, launch } from './testing/chromium.ts';
import { serveFolder } from './testing/static-host.ts';

if (!CHROMIUM) console.warn('Skipped: the bundled library needs Chromium.');

describe.skipIf(!CHROMIUM)('bundled by Vite, under a policy that forbids eval', () => {
  const outDir = resolve('.cache/bundled');
  const host = Fastify({ forceCloseConnections: true });
  let browser, origin, output;

  beforeAll(async () => {
    const root = 'tests/browser/bundled';
    ({ output } = await build({
      configFile: false,
      logLevel: 'error',
      root,
      resolve: { alias: { fontkit: pageConfig.resolve.alias.fontkit } },
      build: { outDir, emptyOutDir: true },
    }));
    host.addHook('onRequest', async ({ query }, reply) => {
      reply.header(
        'content-security-policy',
        `default-src 'none'; img-src data:; script-src 'self' ${query.allow ?? ''}`,
      );
    });
    serveFolder(host, outDir);
    origin = await host.listen({ host: '127.0.0.1', port: 0 });
    browser = await launch();
  });
  afterAll(() => Promise.all([browser?.close(), host.close()]));

  async function inPage(allow, work, argument?) {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    page.on('console', (message) => errors.push(message.text()));
    await page.goto(`${origin}/?allow=${allow}`);
    // The policy does not bind what the driver runs, until it has waited for a task of the page's own.
    await page.evaluate(`void (window.work = ${work})`);
    const result = await page.evaluate(
      (given) => new Promise(setTimeout).then(() => window.work(window.tablee, given)),
      argument,
    );
    return { result, errors };
  }

  it('runs every entry', async () => {
    const work = async ({ client, dice, polyomino, ubongo }, puzzle) => [
      client.parseLink('https://example.org/t/KXQMRT').code,
      (await dice.loadCoach()).advise('R1 R2 R3 B1 O1 K7 K8 K9 B6', 1).keeps[0].expected,
      polyomino.countTilings(puzzle).tilings,
      ubongo.makeDeck('bundled').length,
    ];
    expect(await inPage("'wasm-unsafe-eval'", work, CLASSICS[0])).toEqual({
      result: ['KXQMRT', 9.5, 9356, 32],
      errors: [],
    });
  });

  it('counts tilings where WebAssembly is forbidden too', async () => {
    const work = async ({ polyomino, dice }, puzzle) => [
      polyomino.countTilings(puzzle).tilings,
      await dice.loadCoach().catch(({ cause }) => cause),
    ];
    expect((await inPage('', work, CLASSICS[3])).result).toEqual([8, 'no-simd']);
  });

  it('prints the same box as Node, from a small chunk of its own', async () => {
    const options = { seed: 'été', paper: 'letter', cell: 12, language: 'fr' };
    const work = async ({ loadPrinter }, given) => [...(await (await loadPrinter())(given))];
    const { result, errors } = await inPage('', work, options);
    const pagesOf = (pdf) =>
      [
        ...Buffer.from(pdf)
          .toString('latin1')
          .matchAll(/\nstream\n(.*?)\nendstream/gs),
      ]
        .map(([, stream]) => Buffer.from(stream, 'latin1'))
        .filter((stream) => stream[0] === 0x78)
        .map((stream) => String(inflateSync(stream)));
    const expected = pagesOf(await printBox({ ...options, texts: await loadCatalogue('fr', 'print') }));
    expect([errors, expected.length > 15]).toEqual([[], true]);
    expect(pagesOf(result)).toEqual(expected);
    const chunk = output.find(({ name }) => name === 'box');
    expect(gzipSync(chunk.code).length).toBeLessThan(120_000);
  });
});
