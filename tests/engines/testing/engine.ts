import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** The little that the tests ask of a browser, whichever protocol it speaks. */
export interface Engine {
  goTo(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs an expression whose value is a string. */
  evaluate(expression: string): Promise<string>;
  /** Input sources and their actions, as WebDriver defines them. */
  perform(actions: object[]): Promise<unknown>;
}

export const WINDOW = { width: 360, height: 640 };

/** Runs programs with a home folder of their own. `stop` ends them, with whatever they have started. */
export function sandbox() {
  const home = mkdtempSync(join(tmpdir(), 'tablee-browser-'));
  const children: ChildProcess[] = [];
  let output = '';
  const isRunning = (child: ChildProcess) => child.exitCode === null && child.signalCode === null;
  const kill = () => children.filter(isRunning).forEach(({ pid }) => process.kill(-pid!, 'SIGKILL'));
  process.on('exit', kill);
  return {
    home,
    run(program: string, args: string[], env: Record<string, string> = {}) {
      const child = spawn(program, args, {
        detached: true,
        stdio: ['ignore', 'pipe', 'pipe'],
        env: { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, LANG: 'C.UTF-8', ...env },
      });
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
      children.push(child);
      return child;
    },
    /** Waits for a program to print something, and gives the pattern's first group. */
    async printed(pattern: RegExp): Promise<string> {
      return this.ready(async () => pattern.exec(output)![1]!);
    },
    /** Waits until the probe no longer throws. */
    async ready<T>(probe: () => Promise<T>): Promise<T> {
      for (
        const end = Date.now() + 120_000;
        Date.now() < end && children.every(isRunning);
        await sleep(100)
      ) {
        const [result] = await Promise.allSettled([probe()]);
        if (result.status === 'fulfilled') return result.value;
      }
      throw new Error(`The browser did not start:\n${output.slice(-2000)}`);
    },
    async stop() {
      const ended = children.filter(isRunning).map((child) => once(child, 'exit'));
      kill();
      await Promise.all(ended);
      process.off('exit', kill);
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
export type Sandbox = ReturnType<typeof sandbox>;
