// Real Caddy on loopback, with certificates from an authority of its own that nothing else trusts.
import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { once } from 'node:events';
import { connect } from 'node:tls';
import { runNode } from './process.ts';
import { findProgram, freePort, launch, program } from './programs.ts';
import { BIN } from './tablee.ts';

/** Whether the tests that need these programs run. In CI they always do, so that a missing one is a failure. */
export function hasPrograms(what: string, ...names: string[]): boolean {
  if (process.env.CI || names.every(findProgram)) return true;
  console.warn(`Skipped: ${what}, for want of ${names.join(' or ')}.`);
  return false;
}

/** `sites` is a Caddyfile without its global options. It has started once each of `names` has a certificate on `port`. */
export async function startCaddy(sites: string, port: number, names: string[], env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tablee-caddy-'));
  const httpPort = await freePort();
  const options = [
    'admin off',
    'local_certs',
    'skip_install_trust',
    'default_bind 127.0.0.1',
    `http_port ${httpPort}`,
    `storage file_system ${folder}`,
  ];
  writeFileSync(join(folder, 'Caddyfile'), `{\n${options.join('\n')}\n}\n${sites}\n`);
  const authority = join(folder, 'pki/authorities/local/root.crt');
  async function probe() {
    for (const servername of names) {
      const socket = connect({ host: '127.0.0.1', port, servername, rejectUnauthorized: false });
      await once(socket, 'secureConnect').finally(() => socket.destroy());
    }
    if (!existsSync(authority)) throw new Error('There is no authority yet.');
  }
  const daemon = await launch({
    command: [program('caddy'), 'run', '--config', 'Caddyfile'],
    folder,
    crash: 'SIGKILL',
    probe,
    options: { env: { HOME: folder, ...env } },
  });
  return { ...daemon, httpPort, authority };
}

/** Runs `tablee doctor` on a site whose name is made up, and so is looked for on loopback. */
export function doctor(url: string, flags: string[] = [], env = {}) {
  return runNode([BIN, 'doctor', url, '--address', '127.0.0.1', ...flags], env);
}
