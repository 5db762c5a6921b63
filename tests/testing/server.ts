import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BIN } from './tablee.ts';

export interface ServerOptions {
  /** More flags for `tablee serve`. */
  args?: string[];
  env?: Record<string, string>;
  /** A data folder to use and leave in place, instead of a temporary one. */
  data?: string;
  /** Flags for Node itself. */
  node?: string[];
  /** A command that runs the rest of its arguments, such as `prlimit`. */
  through?: string[];
}

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** The built `tablee serve`, on loopback, on a free port that it keeps across restarts. */
export async function startServer({
  args = [],
  env = {},
  data,
  node = [],
  through = [],
}: ServerOptions = {}) {
  const folder = data ?? mkdtempSync(join(tmpdir(), 'tablee-'));
  let child: ChildProcess;
  let port = 0;
  let output = '';

  function launch(): Promise<void> {
    const serve = ['serve', '--host', '127.0.0.1', '--port', `${port}`, '--data', folder, ...args];
    const [program, ...rest] = [...through, process.execPath, ...node, BIN, ...serve];
    const launched = (child = spawn(program!, rest, {
      stdio: ['ignore', 'pipe', 'pipe'],
      env: { ...process.env, LC_ALL: 'en_GB.UTF-8', DATABASE_URL: '', REDIS_URL: '', ...env },
    }));
    running.add(launched);
    launched.stderr.on('data', (chunk) => (output += chunk));
    return new Promise((resolve, reject) => {
      launched.stdout.on('data', (chunk) => {
        output += chunk;
        const found = /127\.0\.0\.1:(\d+)\//.exec(String(chunk));
        if (!found) return;
        port = Number(found[1]);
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

export type TestServer = Awaited<ReturnType<typeof startServer>>;
