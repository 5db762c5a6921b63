import { join } from 'node:path';
import { runNode } from './process.ts';
import { BIN } from './tablee.ts';

/** Backs a running server up. Returns a function that kills it, restores that backup, and starts it again. */
export async function backUp(server) {
  async function run(command: string) {
    const { status, stderr } = await runNode([
      BIN,
      command,
      join(server.data, 'backup.db'),
      '--data',
      server.data,
    ]);
    if (status !== 0) throw new Error(stderr);
  }
  await run('backup');
  return async () => {
    await server.kill();
    await run('restore');
    await server.restart();
  };
}
