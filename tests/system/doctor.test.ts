// `tablee doctor`, on proxies that are each wrong in one way. deploy.test.ts has the one that is right.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { doctor, hasPrograms, startCaddy } from '../testing/caddy.ts';
import { runNode } from '../testing/process.ts';
import { freePort } from '../testing/programs.ts';
import { startServer } from '../testing/server.ts';
import { BIN } from '../testing/tablee.ts';

const HSTS = 'header Strict-Transport-Security max-age=31536000';

/** The findings that are not `ok`. */
function faultsOf({ stdout }) {
  return JSON.parse(stdout).findings.flatMap(({ level, code }) => (level === 'ok' ? [] : `${level} ${code}`));
}

/** A site's name, its lines in the Caddyfile, and what is wrong with it. TRUSTING believes loopback, and WARY nobody. */
// prettier-ignore
const SITES = [
  ['no-hsts', 'reverse_proxy TRUSTING', ['warning no-hsts']],
  ['no-upgrade', `${HSTS}\nreverse_proxy TRUSTING {\nheader_up -Upgrade\n}`, ['problem no-websockets']],
  ['untrusted', `${HSTS}\nreverse_proxy WARY`, ['problem proxy-not-trusted', 'problem wrong-links']],
  ['silent', `${HSTS}\nreverse_proxy TRUSTING {\nheader_up -X-Forwarded-For\n}`, ['problem not-forwarded']],
  ['gullible', `${HSTS}\n@own not header X-Forwarded-For *\nreverse_proxy @own TRUSTING {\nheader_up -X-Forwarded-For\n}\nreverse_proxy TRUSTING {\nheader_up X-Forwarded-For {header.X-Forwarded-For}\n}`, ['problem forged-address']],
  ['appending', `${HSTS}\nreverse_proxy TRUSTING {\ntrusted_proxies 127.0.0.1\n}`, ['warning forged-from-here']],
  ['folder', `${HSTS}\nhandle_path /games/* {\nreverse_proxy TRUSTING\n}`, ['problem wrong-links'], 'games/'],
  ['stopped', 'reverse_proxy CLOSED', ['problem no-upstream']],
  ['unready', `${HSTS}\nrespond /readyz 503\nreverse_proxy TRUSTING`, ['problem not-ready']],
  ['picky', `${HSTS}\n@hidden path /readyz /api/* /sw.js\nrespond @hidden 404\nreverse_proxy TRUSTING`, ['problem missing-file', 'problem no-api', 'warning readiness-hidden']],
  ['files', `root * ${resolve('dist/web')}\nfile_server`, ['problem static-page']],
  ['welcome', 'respond "It works!"', ['problem not-tablee']],
  ['www', 'redir https://elsewhere.test/', ['problem moved']],
];

describe.runIf(hasPrograms('the doctor behind Caddy', 'caddy', 'openssl'))('behind Caddy', () => {
  let trusting, wary, caddy, port, closed, trust;
  beforeAll(async () => {
    [trusting, wary] = await Promise.all([
      startServer({ args: ['--trust-proxy', '127.0.0.1'] }),
      startServer(),
    ]);
    [port, closed] = [await freePort(), await freePort()];
    const file = (name) => join(wary.data, name);
    const openssl = (line) => execFileSync('openssl', line.split(' '), { cwd: wary.data, stdio: 'pipe' });
    openssl(
      'req -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -subj /CN=expired.test -out request',
    );
    openssl('x509 -req -in request -signkey key -days -1 -out expired');
    openssl('req -x509 -key key -subj /CN=other.test -addext subjectAltName=DNS:other.test -out other');
    const ports = { TRUSTING: trusting.port, WARY: wary.port, CLOSED: closed };
    const sites = SITES.map(([name, lines]) => `${name}.test:${port} {\n${lines}\n}`);
    const names = SITES.map(([name]) => `${name}.test`);
    const text = sites.join('\n').replace(/TRUSTING|WARY|CLOSED/g, (name) => `127.0.0.1:${ports[name]}`);
    caddy = await startCaddy(text, port, names);
    writeFileSync(
      file('trusted'),
      [caddy.authority, file('expired'), file('other')].map((path) => readFileSync(path)).join(''),
    );
    trust = { NODE_EXTRA_CA_CERTS: file('trusted') };
  });
  afterAll(() => Promise.all([trusting, wary, caddy].map((one) => one?.stop())));

  const examine = (name, flags = [], env = trust, path = '') =>
    doctor(`${name}.test:${port}/${path}`, ['--json', ...flags], env);

  it.each(SITES.map(([name, , faults, path]) => ({ name, faults, path })))(
    'finds $faults at $name',
    async ({ name, faults, path }) => {
      const result = await examine(name, [], trust, path);
      expect(faultsOf(result)).toEqual(faults);
      expect(result.status).toBe(faults.join().includes('problem') ? 1 : 0);
    },
  );

  it('says what to set, in the reader’s language', async () => {
    const { stdout } = await doctor(`untrusted.test:${port}`, ['--lang', 'de'], trust);
    expect(stdout).toContain('Setze TABLEE_TRUST_PROXY=127.0.0.1 und');
    expect(stdout).toContain(`TABLEE_PUBLIC_URL=https://untrusted.test:${port}/ `);
    expect(stdout).toMatch(/\n2 Probleme, keine Warnung\.\n$/);
  });

  it('finds a certificate that phones do not trust, and goes on', async () => {
    expect(faultsOf(await examine('no-hsts', [], {}))).toEqual([
      'problem certificate-untrusted',
      'warning no-hsts',
    ]);
  });

  it('finds a certificate that should have been renewed', async () => {
    // Caddy's own last 12 hours.
    const NODE_OPTIONS = `--import=data:text/javascript,const{now}=Date;Date.now=()=>now()+${11 * 3_600_000}`;
    expect(faultsOf(await examine('no-hsts', [], { ...trust, NODE_OPTIONS }))).toContain(
      'warning certificate-ending',
    );
  });

  it.each([
    ['expired', 'problem certificate-expired'],
    ['other', 'problem certificate-name'],
  ])('finds the %s certificate', async (name, fault) => {
    const [cert, key] = [name, 'key'].map((file) => readFileSync(join(wary.data, file)));
    const site = await listen(createSecureServer({ cert, key }, (_, response) => response.end()));
    expect(faultsOf(await doctor(`expired.test:${site}`, ['--json'], trust))[0]).toBe(fault);
  });

  it('finds a name that the proxy has no certificate for', async () => {
    expect(faultsOf(await examine('unknown'))).toEqual(['problem no-tls']);
  });

  it('finds plain HTTP that is closed, that does not redirect, or that is all there is', async () => {
    expect(faultsOf(await examine('no-hsts', ['--http-port', `${closed}`]))).toContain('warning http-closed');
    expect(faultsOf(await examine('no-hsts', ['--http-port', `${wary.port}`]))).toContain(
      'problem no-redirect',
    );
    expect(faultsOf(await doctor(`${wary.url}t/KXQMRT`, ['--json']))).toEqual(['problem no-https']);
  });
});

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return server.address().port;
}

it.each([
  ['hangs up', (request) => request.socket.destroy(), 'ECONNRESET'],
  ['never answers', () => undefined, 'ETIMEDOUT'],
  ['never finishes', (_, response) => response.write('<'), 'ETIMEDOUT'],
])('ends, and says so, where a server %s', async (_, answer, cause) => {
  const result = await doctor(`http://127.0.0.1:${await listen(createServer(answer))}`, ['--timeout', '1']);
  expect(result).toMatchObject({ status: 1, stdout: expect.stringContaining(`(${cause})`) });
});

it('keeps a server’s text from acting on the terminal, and waits for no WebSocket for ever', async () => {
  const seen = { address: '\x1b[2J', forwarded: 'ignored', base: '\x9b1m\n✓ All is well' };
  const page = '<meta name="tablee-online" content="yes" />';
  const server = createServer(({ url }, response) => response.end(url === '/' ? page : JSON.stringify(seen)));
  server.on('upgrade', (_, socket) => socket.on('end', () => socket.end()).resume());
  const { status, stdout } = await doctor(`http://127.0.0.1:${await listen(server)}`, ['--timeout', '2'], {
    NO_COLOR: '1',
  });
  expect([status, stdout]).toEqual([1, expect.stringContaining('WebSockets do not get through')]);
  expect(stdout).toContain('TABLEE_TRUST_PROXY=\ufffd[2J');
  expect(stdout).not.toMatch(/[^\P{Cc}\n]|^✓ All/mu);
});

it('finds a name that leads nowhere', async () => {
  const resolver = `import dns from 'node:dns'; dns.lookup = (name, options, answer) => answer({ code: 'ENOTFOUND' });`;
  const node = ['--import', `data:text/javascript,${encodeURIComponent(resolver)}`];
  expect(faultsOf(await runNode([...node, BIN, 'doctor', 'nowhere.test', '--json']))).toEqual([
    'problem no-name',
  ]);
});

it('refuses what is no address', async () => {
  expect(await doctor('ftp://games.test')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('takes a URL'),
  });
});
