import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './programs.ts';
import { BIN } from './tablee.ts';

export interface ServerOptions {
  /** More flags for `tablee serve`. */
  args?: string[];
  env?: Record<string, string>;
  /** A data folder to use and leave in place, instead of a temporary one. */
  data?: string;
  /** Flags for Node itself. */
  node?: string[];
  /** A command that replaces itself with the one that follows it. */
  within?: string[];
}

/** For tests and benchmarks in which one address stands for thousands. */
export const NO_LIMITS = Object.fromEntries(
  [
    'MESSAGES_PER_SECOND',
    'REQUESTS_PER_MINUTE',
    'TABLES_PER_HOUR',
    'NEW_CODES_PER_MINUTE',
    'CIRCLES_PER_HOUR',
    'SOCKETS_PER_ADDRESS',
    'WORK_SECONDS_PER_MINUTE',
  ].map((limit) => [`TABLEE_${limit}`, '100000000']),
);

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** The built `tablee serve`, on loopback, on a free port that it keeps across restarts. */
export async function startServer({ args = [], env = {}, data, node = [], within = [] }: ServerOptions = {}) {
  const folder = data ?? mkdtempSync(join(tmpdir(), 'tablee-'));
  let child: ChildProcess;
  const port = await freePort();
  let output = '';

  function launch(): Promise<void> {
    const serve = ['serve', '--host', '127.0.0.1', '--port', `${port}`, '--data', folder, ...args];
    const [program, ...rest] = [...within, process.execPath, ...node, BIN, ...serve];
    const launched = (child = spawn(program!, rest, {
      stdio: ['ignore', 'pipe', 'pipe'],
      env: { ...process.env, LC_ALL: 'en_GB.UTF-8', DATABASE_URL: '', REDIS_URL: '', ...env },
    }));
    running.add(launched);
    launched.stderr.on('data', (chunk) => (output += chunk));
    return new Promise((resolve, reject) => {
      launched.stdout.on('data', (chunk) => {
        output += chunk;
        resolve();
      });
      launched.on('close', () => {
        running.delete(launched);
        reject(new Error(`The server has stopped:\n${output.slice(-2000)}`));
      });
    });
  }

  /** Settles with the exit status, once the process has ended. */
  async function kill(signal: NodeJS.Signals = 'SIGKILL') {
    if (running.has(child)) await Promise.all([once(child, 'close'), child.kill(signal)]);
    return child.exitCode;
  }

  await launch();
  return {
    /** With a final slash. */
    url: `http://127.0.0.1:${port}/`,
    port,
    data: folder,
    pid: () => child.pid!,
    isRunning: () => running.has(child),
    /** All that it has printed and logged. */
    output: () => output,
    kill,
    /** Kills it if it runs, and starts it again on the same port and data. */
    restart: () => kill().then(launch),
    async stop() {
      await kill();
      if (data === undefined) rmSync(folder, { recursive: true, force: true });
    },
  };
}
