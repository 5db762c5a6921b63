// Throwaway instances of PostgreSQL, Redis and nginx, on loopback.
import { execFileSync, spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createConnection, createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import pg from 'pg';

/** Whether the tests that need these programs run. In CI they always do, so that a missing one is a failure. */
export function hasCluster(what: string): boolean {
  if (process.env.CI || ['initdb', 'redis-server', 'nginx'].every(findProgram)) return true;
  console.warn(`Skipped: ${what}, for want of PostgreSQL, Redis or nginx.`);
  return false;
}

export function findProgram(name: string): string | undefined {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...process.env.PATH!.split(delimiter),
    '/usr/sbin',
    ...versions.map((v) => `${debian}/${v}/bin`),
  ];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

export function program(name: string): string {
  const path = findProgram(name);
  if (!path) throw new Error(`${name} is not installed.`);
  return path;
}

/** Below the range that the system hands out, so that no outgoing connection takes it during a restart. */
export async function freePort(): Promise<number> {
  for (;;) {
    const probe = createServer().listen(12_000 + Math.floor(Math.random() * 20_000), '127.0.0.1');
    if (!(await once(probe, 'listening').catch(() => null))) continue;
    const { port } = probe.address() as AddressInfo;
    await once(probe.close(), 'close');
    return port;
  }
}

export async function accepts(port: number) {
  const socket = createConnection(port, '127.0.0.1');
  await once(socket, 'connect').finally(() => socket.destroy());
}

interface Daemon {
  command: string[];
  folder: string;
  /** The signal that ends it, and its children, at once. */
  crash: NodeJS.Signals;
  probe(): Promise<unknown>;
  options?: SpawnOptions;
}

export async function launch({ command: [path, ...args], folder, crash, probe, options }: Daemon) {
  let child: ChildProcess;
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const onExit = () => child.kill(crash);
  async function start() {
    let output = '';
    child = spawn(path!, args, { stdio: ['ignore', 'pipe', 'pipe'], cwd: folder, ...options });
    for (const stream of [child.stdout!, child.stderr!]) stream.on('data', (chunk) => (output += chunk));
    for (const end = Date.now() + 60_000; isRunning() && Date.now() < end; await sleep(50)) {
      if (
        await probe().then(
          () => true,
          () => false,
        )
      )
        return;
    }
    throw new Error(`${path} did not start:\n${output}`);
  }
  async function kill() {
    if (isRunning()) await Promise.all([once(child, 'exit'), child.kill(crash)]);
  }
  process.on('exit', onExit);
  await start();
  return {
    kill,
    restart: () => kill().then(start),
    async stop() {
      await kill();
      process.off('exit', onExit);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function query(url: string, text: string) {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
function unprivilegedFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tablee-postgres-'));
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  const user = process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  return { folder, user };
}

/** With `tls`, it has a self-signed certificate for `localhost`, which is `server.crt` in its folder. Its socket is there too. */
export async function startPostgres({ tls = false } = {}) {
  const { folder, user } = unprivilegedFolder();
  const setUp = ['-D', folder, '-U', 'tablee', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(program('initdb'), setUp, { cwd: folder, stdio: 'pipe', ...user });
  if (tls) {
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost -keyout server.key -out server.crt`;
    execFileSync(program('openssl'), request.split(' '), { cwd: folder, stdio: 'pipe', ...user });
  }
  const port = await freePort();
  const urlOf = (database: string) => `postgres://tablee@127.0.0.1:${port}/${database}`;
  let databases = 0;
  return {
    ...(await launch({
      command: [
        program('postgres'),
        '-D',
        folder,
        '-h',
        '127.0.0.1',
        '-p',
        `${port}`,
        '-k',
        folder,
        ...(tls ? ['-l'] : []),
      ],
      folder,
      crash: 'SIGQUIT',
      probe: () => query(urlOf('postgres'), 'select 1'),
      options: user,
    })),
    folder,
    port,
    /** The URL of a new, empty database. */
    async newDatabase() {
      const name = `test${++databases}`;
      await query(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
  };
}

/** In front of the PostgreSQL on that port, with nothing set but what it needs to start. */
export async function startPgBouncer(upstream: number, mode: 'session' | 'transaction') {
  const [{ folder, user }, port] = [unprivilegedFolder(), await freePort()];
  writeFileSync(join(folder, 'users.txt'), '"tablee" ""\n');
  const settings = [
    ...['[databases]', `* = host=127.0.0.1 port=${upstream}`, '[pgbouncer]', `pool_mode = ${mode}`],
    ...['listen_addr = 127.0.0.1', `listen_port = ${port}`, `unix_socket_dir = ${folder}`],
    ...['auth_type = trust', 'auth_file = users.txt'],
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  const command = [program('pgbouncer'), 'pgbouncer.ini'];
  const probe = () => accepts(port);
  return { ...(await launch({ command, folder, crash: 'SIGKILL', probe, options: user })), port };
}

export async function startRedis() {
  const port = await freePort();
  const command = [program('redis-server'), '--bind', '127.0.0.1', '--port', `${port}`, '--save', ''];
  const folder = mkdtempSync(join(tmpdir(), 'tablee-redis-'));
  const daemon = await launch({ command, folder, crash: 'SIGKILL', probe: () => accepts(port) });
  const url = `redis://127.0.0.1:${port}`;
  async function ask(name: string, ...args: string[]) {
    const client = new Redis(url);
    return client.call(name, ...args).finally(() => client.disconnect());
  }
  return { ...daemon, url, ask };
}

/** `http` gives the inside of the `http` block, for the port to listen on. */
export async function startNginx(http: (port: number) => string) {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'tablee-nginx-'));
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
     http { access_log off; ${temporary.join(' ')}\n${http(port)} }`,
  );
  const command = [program('nginx'), '-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  return { ...(await launch({ command, folder, crash: 'SIGKILL', probe: () => accepts(port) })), port };
}
