// The whole command, from a new process to its exit, beside an earlier release's. The runs take turns.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { BASELINE, builtRelease } from './release.ts';
import { quantile, round, timed } from './statistics.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const SOLVE = ['ubongo', 'solve', `${root}examples/pentominoes.txt`, '--flip', '--count'];
const THREADS = { 'one thread': ['--threads', '1'], 'every core': [] };

/** `warmMillis` is what the same count takes in a warm process. */
export function printColdCounts(runs: number, warmMillis: number): void {
  const release = builtRelease(BASELINE);
  const command = (folder: string, flags: string[]) => ({
    args: [`${folder}/bin/tablee.js`, ...SOLVE, ...flags],
    output: '9,356 tilings\n',
    times: [] as number[],
  });
  const bare = { args: ['-e', '0'], output: '', times: [] as number[] };
  const rows = Object.entries(THREADS).map(([name, flags]) => ({
    name,
    own: command(root, flags),
    earlier: release === null ? null : command(release, flags),
  }));

  const env = { ...process.env, LC_ALL: 'en_GB.UTF-8', NO_COLOR: '1' };
  const commands = [bare, ...rows.flatMap(({ own, earlier }) => (earlier ? [own, earlier] : own))];
  for (let run = 0; run < runs; run++) {
    for (const { args, output, times } of commands) {
      const printed = timed(() => execFileSync(process.execPath, args, { env, encoding: 'utf8' }), times);
      if (printed !== output) throw new Error(`${args.join(' ')} prints ${printed}`);
    }
  }

  const table: Record<string, object> = {};
  for (const { name, own, earlier } of rows) {
    for (const [statistic, share] of Object.entries({ best: 0, median: 0.5 })) {
      const beyondNode = (times: number[]) => quantile(times, share) - quantile(bare.times, share);
      table[`${name}, ${statistic}`] = {
        'Tablée ms': round(beyondNode(own.times), 0),
        'in warm counts': round(beyondNode(own.times) / warmMillis, 1),
        ...(earlier && {
          [`${BASELINE} ms`]: round(beyondNode(earlier.times), 0),
          ratio: round(beyondNode(earlier.times) / beyondNode(own.times)),
        }),
      };
    }
  }
  console.log(
    `The whole command on 6 × 10, less \`node -e 0\`, of ${runs} runs. The target is a ratio of 2.`,
  );
  console.table(table);
}
