import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { serverInfo } from '../../src/client/http.ts';
import { greeting } from '../../src/cli/tables/serve.ts';
import { settingsOf } from '../../src/cli/tables/settings.ts';
import { closeAll, ROLL, soloDice } from '../testing/players.ts';
import { runNode } from '../testing/process.ts';
import { freePort } from '../testing/programs.ts';
import { startServer } from '../testing/server.ts';
import { BIN } from '../testing/tablee.ts';

const metricsPort = await freePort();
const server = await startServer({ args: ['--metrics-port', `${metricsPort}`] });
const scratch = mkdtempSync(join(tmpdir(), 'tablee-'));
afterAll(async () => {
  closeAll();
  await server.stop();
  rmSync(scratch, { recursive: true });
});

const get = (path, headers = {}) => fetch(server.url + path, { redirect: 'manual', headers });
const post = (body) =>
  fetch(`${server.url}api/tables`, { method: 'POST', headers: { 'content-type': 'application/json' }, body });

describe('the page', () => {
  it.each(['', 'index.html'])('says that it is online, at /%s', async (path) => {
    const response = await get(path);
    expect(await response.text()).toMatch(/name="tablee-online" content="yes"/);
    expect(response.headers.get('cache-control')).toBe('no-cache');
  });

  it('has a strict policy that works over plain HTTP', async () => {
    const response = await get('');
    const { headers } = response;
    const html = await response.text();
    const [scripts, styles] = [/<script[^>]*>([^]*?)<\/script>/g, /<style>([^]*?)<\/style>/g].map((pattern) =>
      [...html.matchAll(pattern)].map(
        ([, text]) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`,
      ),
    );
    expect([scripts.length, styles.length]).toEqual([4, 1]);
    expect(headers.get('content-security-policy')).toContain(
      `default-src 'none'; script-src 'self' 'wasm-unsafe-eval' ${scripts.join(' ')}; style-src 'self' ${styles[0]};`,
    );
    expect(headers.get('content-security-policy')).not.toMatch(/'unsafe|upgrade-insecure/);
    expect(headers.get('strict-transport-security')).toBeNull();
  });

  it('is sent compressed where that is taken, and not again to a browser that has it', async () => {
    const [gzipped, plain] = [await get(''), await get('', { 'accept-encoding': 'identity' })];
    expect([gzipped, plain].map(({ headers }) => headers.get('content-encoding'))).toEqual(['gzip', null]);
    expect(await gzipped.text()).toBe(await plain.text());
    const had = { 'if-none-match': gzipped.headers.get('etag') };
    const [same, french] = [await get('', had), await get('', { ...had, 'accept-language': 'fr' })];
    expect([same.status, french.status]).toEqual([304, 200]);
    // A browser takes its stored page's policy from this answer.
    expect(same.headers.get('content-security-policy')).toBe(plain.headers.get('content-security-policy'));
  });

  it('has assets that are kept for ever, and sent compressed', async () => {
    const folder = new URL('../../dist/web/assets/', import.meta.url);
    const name = readdirSync(folder)
      .find((file) => file.endsWith('.js.br'))
      .slice(0, -3);
    const response = await get(`assets/${name}`, { 'accept-encoding': 'br' });
    expect(response.headers.get('cache-control')).toContain('immutable');
    expect(response.headers.get('content-encoding')).toBe('br');
    expect(await response.text()).toBe(readFileSync(new URL(name, folder), 'utf8'));
  });

  it('sends a file as the client can take it, in part, or not again', async () => {
    const name = readdirSync(new URL('../../dist/web/assets/', import.meta.url)).find((file) =>
      file.endsWith('.js'),
    );
    for (const [accepted, encoding] of [
      ['gzip, br;q=0', 'gzip'],
      ['identity', null],
    ]) {
      const { headers } = await get(`assets/${name}`, { 'accept-encoding': accepted });
      expect(['content-encoding', 'content-type', 'vary'].map((header) => headers.get(header))).toEqual([
        encoding,
        'application/javascript; charset=utf-8',
        'accept-encoding',
      ]);
    }
    const { headers } = await get('sw.js', { 'accept-encoding': 'br' });
    expect([headers.get('cache-control'), headers.get('content-encoding')]).toEqual(['no-cache', null]);
    // Left alone, `fetch` would add `no-cache` to a conditional request.
    const unchanged = await get('sw.js', {
      'if-none-match': headers.get('etag'),
      'cache-control': 'max-age=0',
    });
    const part = await get('preview.jpg', { range: 'bytes=0-9' });
    expect([unchanged.status, part.status, (await part.arrayBuffer()).byteLength]).toEqual([304, 206, 10]);
  });

  it('has every file that the build makes', async () => {
    const files = readdirSync('dist/web', { recursive: true }).filter((file) => file !== 'assets');
    for (const file of files) {
      const { status } = await fetch(server.url + file, { method: 'HEAD' });
      expect([file, status]).toEqual([file, 200]);
    }
  });

  it.each([
    ['t/kxqmrt', '../#/t/KXQMRT'],
    ['t/kxqmrt/', '../../#/t/KXQMRT'],
    ['t/kxqmrt/tv', '../../#/t/KXQMRT/tv'],
    ['t/kxqmrt/replay/', '../../../#/t/KXQMRT/replay'],
  ])('is where the link %s leads', async (path, page) =>
    expect((await get(path)).headers.get('location')).toBe(page),
  );

  const previewOf = async (response) =>
    Object.fromEntries(
      [...(await response.text()).matchAll(/property="og:(\w+)" content="(.*?)"/g)].map(([, ...tag]) => tag),
    );

  it('gives a chat a preview in its language, with a picture that is there', async () => {
    const { title, image } = await previewOf(await get('', { 'accept-language': 'es, nl-BE;q=0.8' }));
    expect([title, image]).toEqual([
      'Tablée: Ubongo, klein en groot, en Rummikub Dés',
      `${server.url}preview.jpg`,
    ]);
    expect((await get('preview.jpg')).headers.get('content-type')).toBe('image/jpeg');
  });

  it('previews an invitation for a chat, and leads the chat’s own browser to the table', async () => {
    const preview = await previewOf(await get('t/kxqmrt', { 'user-agent': 'WhatsApp/2.23.20.0 A' }));
    expect(preview.title).toBe('A seat awaits you at Tablée');
    const browser = await get('t/kxqmrt', {
      'user-agent': 'Mozilla/5.0 (Linux; Android 14) Mobile Safari/537.36 WhatsApp/2.24',
    });
    expect(browser.headers.get('location')).toBe('../#/t/KXQMRT');
  });

  it.each([
    'metrics',
    'assets',
    'assets/..%2fsw.js',
    '..%2f..%2fpackage.json',
    'assets/..%2f..%2fnode%2fgames.js',
  ])('is all there is: %s', async (path) => {
    expect([403, 404]).toContain((await get(path)).status);
  });
});

describe('opening a table', () => {
  it('gives a code and a link', async () => {
    const response = await post('{"game": "dice", "startAt": 2}');
    const { code, link } = await response.json();
    expect([response.status, link]).toEqual([201, `${server.url}t/${code}`]);
    expect(code).toMatch(/^[B-DF-HJKMNP-TV-Z]{6}$/);
    const { events } = await (await get(`api/tables/${code.toLowerCase()}/record`)).json();
    expect(events).toMatchObject([{ type: 'open', settings: { startAt: 2 } }]);
  });

  it.each([
    ['broken JSON', '{"game"', 400, 'bad-message'],
    ['no game', '[]', 400, 'bad-message'],
    ['another game', '{"game": "chess"}', 400, 'unknown-game'],
    ['too many seats', '{"game": "ubongo", "startAt": 5}', 400, 'bad-options'],
    ['an unknown option', '{"game": "dice", "options": {"side": "hard"}}', 400, 'bad-options'],
    ['deep nesting', `{"game": "dice", "options": ${'['.repeat(999)}${']'.repeat(999)}}`, 400, 'bad-message'],
    ['a large body', `{"game": "${'a'.repeat(5000)}"}`, 413, 'bad-message'],
  ])('refuses %s', async (_, body, status, refused) => {
    const response = await post(body);
    expect([response.status, await response.json()]).toEqual([status, { refused }]);
  });
});

describe('tablee serve', () => {
  const serve = (args, env = {}) => runNode([BIN, 'serve', '--host', '127.0.0.1', ...args], env);

  it.each(['healthz', 'readyz', 'livez'])('answers /%s', async (path) =>
    expect((await get(path)).status).toBe(200),
  );

  it('gives its protocol', async () =>
    expect(await serverInfo(server.url)).toEqual({ protocol: 1, lan: null }));

  it('shows phones an address and a QR code', () => {
    const text = greeting(settingsOf({ host: '0.0.0.0' }), 3000, 'http://192.0.2.4:3000/');
    expect(text).toMatch(/http:\/\/localhost:3000\/[^]*http:\/\/192\.0\.2\.4:3000\/[^]*[█▀▄ ]{25}/);
  });

  it('says plainly that its port is busy, having kept its data in the user’s folder', async () => {
    const { status, stderr } = await serve([], {
      PORT: `${server.port}`,
      XDG_DATA_HOME: scratch,
      HOME: scratch,
      LOCALAPPDATA: scratch,
    });
    expect(status).toBe(2);
    expect(stderr).toMatch(new RegExp(`^tablee: Port ${server.port} is already in use\\..*\n$`));
    expect(readdirSync(scratch, { recursive: true }).some((file) => file.endsWith('tablee.db'))).toBe(true);
  });

  it.each([
    [['--port', 'eighty'], '--port takes a whole number'],
    [['--database', 'mysql://me:hunter2@127.0.0.1'], '--database takes a URL'],
    [['--redis', 'redis://127.0.0.1'], 'give --database too'],
    [['--trust-proxy', '1'], '--trust-proxy takes addresses'],
    [['--push-hosts', '*.example.org'], '--push-hosts takes hosts'],
    [['--data', BIN], 'tablee.js'],
  ])('refuses %j in one line', async (args, cause) => {
    const { status, stderr } = await serve(args);
    expect([status, stderr.split('\n').length]).toEqual([2, 2]);
    expect(stderr).toContain(cause);
    expect(stderr).not.toContain('hunter2');
  });

  it('names a database that does not answer, without its password', async () => {
    const place = `127.0.0.1:${await freePort()}/games`;
    const { status, stderr } = await serve(['--database', `postgres://me:hunter2@${place}`]);
    expect([status, stderr.includes(place), stderr.includes('hunter2')]).toEqual([2, true, false]);
  });

  it('counts moves on the port for metrics', async () => {
    await (await soloDice(server.url)).send(ROLL);
    const text = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
    expect(text).toMatch(/^tablee_events_total 3$/m);
    expect(text).toMatch(/^tablee_sockets 1$/m);
  });

  it('drains on SIGTERM, with logs that are JSON and hold no token', async () => {
    const own = await startServer();
    onTestFinished(own.stop);
    const player = await soloDice(own.url, { rounds: 30 });
    await player.send(ROLL);
    const [receipt, status] = [player.send(ROLL), await own.kill('SIGTERM')];
    expect([status, readdirSync(own.data)]).toEqual([0, ['tablee.db', 'tablee.lock']]);
    const logs = own
      .output()
      .split('\n')
      .filter((line) => line.startsWith('{'));
    expect(logs.map((line) => JSON.parse(line).msg).at(-1)).toBe('drained');
    expect(own.output()).not.toContain(player.token);
    await own.restart();
    expect(await receipt).toHaveProperty('n');
    expect(player.view.play.turn.rolls).toBe(2);
  });

  it('is not loaded by other commands', async () => {
    const hook = `export function resolve(name, context, next) {
      if (/fastify|socket\\.io|libsql|kysely|^[.\\/]+server\\//.test(name)) throw new Error(name);
      return next(name, context);
    }`;
    const dataUrl = (code) => `data:text/javascript,${encodeURIComponent(code)}`;
    const guard = dataUrl(
      `import { register } from 'node:module'; register(${JSON.stringify(dataUrl(hook))});`,
    );
    expect((await runNode(['--import', guard, BIN, 'dice', 'score', 'R1'])).status).toBe(0);
    expect((await runNode(['--import', guard, BIN, 'serve', '--port', 'none'])).status).toBe(1);
  });
});
