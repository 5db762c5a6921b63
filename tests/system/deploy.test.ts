// The files in deploy/, run as far as they can be with neither systemd nor Docker: their commands and settings, with
// their paths and ports moved, behind real Caddy.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { fetchRecord, serverInfo } from '../../src/client/http.ts';
import { unlock } from '../../src/client/unlock.ts';
import { button, goTo, styled } from '../browser/testing/browsing.ts';
import { CHROMIUM, DEVICES, launch as launchChromium, PLAIN_HOST } from '../browser/testing/chromium.ts';
import { playShortTurn } from '../browser/testing/dice.ts';
import { setPace } from '../browser/testing/pace.ts';
import { doctor, hasPrograms, startCaddy } from '../testing/caddy.ts';
import { granted, newTable } from '../testing/players.ts';
import { accepts, freePort, launch } from '../testing/programs.ts';
import { startServer } from '../testing/server.ts';
import { tablee } from '../testing/tablee.ts';

const PASSPHRASE = 'crème brûlée';
const UNITS = ['tablee.service', 'tablee-backup.service', 'tablee-backup.timer'];

describe.runIf(hasPrograms('the files in deploy/', 'caddy'))('a machine set up as the guide says', () => {
  const root = mkdtempSync(join(tmpdir(), 'tablee-deploy-'));
  const backups = join(root, 'var/lib/tablee-backups');
  let server, caddy, site, local, port, domain;

  /** A file of deploy/, with this machine's paths, port and name. */
  const installed = (name) =>
    readFileSync(`deploy/${name}`, 'utf8')
      .replaceAll('/var/lib/', `${root}/var/lib/`)
      .replaceAll('/opt/tablee', resolve('.'))
      .replaceAll('3000', port)
      .replaceAll('games.example.org', domain)
      .replace('TABLEE_PASSPHRASE=""', `TABLEE_PASSPHRASE="${PASSPHRASE}"`);

  /** What systemd would run for a unit, once it has made the unit's folders. */
  function commandOf(name) {
    const words = (key) =>
      [...installed(name).matchAll(new RegExp(`^${key}=(.*)`, 'gm'))].flatMap(([, line]) => line.split(' '));
    for (const folder of words('StateDirectory'))
      mkdirSync(join(root, 'var/lib', folder), { recursive: true });
    const fromFiles = words('EnvironmentFile').flatMap((path) =>
      installed(path.replace('/etc/', '')).match(/^\w+=.*/gm),
    );
    const settings = [...words('Environment'), ...fromFiles].map((line) =>
      /^(\w+)="?(.*?)"?$/.exec(line).slice(1),
    );
    return { command: words('ExecStart'), env: { PATH: process.env.PATH, ...Object.fromEntries(settings) } };
  }

  beforeAll(async () => {
    const httpsPort = await freePort();
    [port, domain] = [await freePort(), `${PLAIN_HOST}:${httpsPort}`];
    [site, local] = [`https://${domain}/`, `http://127.0.0.1:${port}/`];
    const { command, env } = commandOf('tablee.service');
    server = await launch({
      command,
      folder: root,
      crash: 'SIGKILL',
      probe: () => accepts(port),
      options: { env },
    });
    caddy = await startCaddy(installed('Caddyfile'), httpsPort, [PLAIN_HOST]);
  });
  afterAll(() => Promise.all([caddy?.stop(), server?.stop()]));

  it('passes every check of the doctor’s', async () => {
    const trust = { NODE_EXTRA_CA_CERTS: caddy.authority };
    const { status, stdout } = await doctor(`http://${PLAIN_HOST}:${caddy.httpPort}`, ['--json'], trust);
    expect(JSON.parse(stdout).findings.map(({ level, code }) => `${level} ${code}`)).toEqual(
      [
        'certificate',
        'redirect',
        'hsts',
        'page',
        'websockets',
        'address',
        'links',
        'ready',
        'passphrase',
      ].map((code) => `ok ${code}`),
    );
    expect(status).toBe(0);
  });

  it('invites to the public address, even from a page that was opened on the machine itself', async () => {
    expect((await serverInfo(local)).lan).toBe(site);
  });

  it.runIf(CHROMIUM || process.env.CI)(
    'gives a phone an online game, a passkey, and the page when it is offline',
    async () => {
      // A service worker needs the browser itself to accept the certificate.
      const browser = await launchChromium('--ignore-certificate-errors');
      onTestFinished(() => browser.close());
      const context = await browser.newContext({ ...DEVICES.phone, locale: 'en-GB' });
      await setPace(context);
      const page = await context.newPage();
      await page.goto(`http://${PLAIN_HOST}:${caddy.httpPort}/#/dice`);
      expect([page.url(), await page.evaluate(() => isSecureContext)]).toEqual([`${site}#/dice`, true]);
      await page.getByRole('radio', { name: 'Online' }).click();
      await page.getByLabel('Your name').fill('Ann');
      await button(page, 'Open a table').click();
      await page.getByLabel('Passphrase', { exact: true }).fill(PASSPHRASE);
      await button(page, 'Continue').click();
      const code = await page.locator(styled('invitation', 'code')).textContent();
      await page.getByText(domain).first().waitFor();
      await button(page, 'Start the game').click();
      await playShortTurn(page);
      await expect.poll(async () => JSON.stringify(await fetchRecord(local, code))).toContain('"stop"');

      const session = await context.newCDPSession(page);
      await session.send('WebAuthn.enable');
      const abilities = { hasResidentKey: true, hasUserVerification: true, isUserVerified: true };
      await session.send('WebAuthn.addVirtualAuthenticator', {
        options: { protocol: 'ctap2', transport: 'internal', ...abilities },
      });
      await goTo(page, '#/me/devices');
      await button(page, 'Make a passkey').click();
      await button(page, 'Remove this passkey').waitFor();

      await page.evaluate(() => navigator.serviceWorker.ready);
      await context.setOffline(true);
      await page.goto(site);
      await button(page, 'Player: Ann').waitFor();
    },
  );

  it('makes a private backup that restores, keeps the latest 14, and deletes none after a failure', async () => {
    await unlock(local, PASSPHRASE);
    const code = await newTable(local, 'dice');
    const {
      command: [program, ...args],
      env,
    } = commandOf('tablee-backup.service');
    const older = Array.from({ length: 15 }, (_, day) => `tablee-2020-01-${10 + day}.db`);
    for (const name of [...older, 'before-upgrade.db']) writeFileSync(join(backups, name), '');
    expect(spawnSync(program, args, { env: { ...env, TABLEE_DATA: join(root, 'lost') } }).status).toBe(2);
    expect(readdirSync(backups)).toHaveLength(16);

    const [, file] = [1, 2].map(() => execFileSync(program, args, { env, encoding: 'utf8' }).trim());
    const kept = readdirSync(backups).map((name) => join(backups, name));
    expect(kept).toEqual([
      ...['before-upgrade.db', ...older.slice(2)].map((name) => join(backups, name)),
      file,
    ]);
    expect(statSync(file).mode & 0o077).toBe(0);
    const data = join(root, 'restored');
    expect(tablee(['restore', file, '--data', data]).status).toBe(0);
    const restored = await startServer({ data });
    onTestFinished(restored.stop);
    expect(await fetchRecord(restored.url, code)).toEqual(granted(await fetchRecord(local, code)));
  });
});

it.runIf(hasPrograms('checking the units', 'systemd-analyze'))(
  'has units in which systemd finds nothing to say',
  () => {
    const { status, stderr } = spawnSync(
      'systemd-analyze',
      ['verify', ...UNITS.map((name) => `deploy/${name}`)],
      { encoding: 'utf8' },
    );
    expect([status, stderr.split('\n').filter((line) => line.includes('tablee'))]).toEqual([0, []]);
  },
);

const hasCompose = spawnSync('docker', ['compose', 'version']).status === 0;

it.runIf(hasCompose)('has a Compose file that trusts Caddy alone, and publishes no other port', () => {
  const env = { ...process.env, TABLEE_DOMAIN: 'games.test' };
  const args = ['compose', '-f', 'deploy/compose.yaml', 'config', '--format', 'json'];
  const { tablee, caddy } = JSON.parse(execFileSync('docker', args, { env, encoding: 'utf8' })).services;
  expect([tablee.ports, tablee.environment]).toEqual([
    undefined,
    expect.objectContaining({
      TABLEE_PUBLIC_URL: 'https://games.test/',
      TABLEE_TRUST_PROXY: caddy.networks.default.ipv4_address,
    }),
  ]);
});
