// An earlier release, built beside this tree, so that a benchmark can time both in one run.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The release that the targets for cold starts are measured against. */
export const BASELINE = 'a8bc7db';

const root = fileURLToPath(new URL('..', import.meta.url));

/** The folder of a commit, installed and built the first time. Without git's history, it says so and returns null. */
export function builtRelease(commit: string): string | null {
  const folder = `${root}.cache/release-${commit}`;
  const receipt = `${folder}/.built`;
  if (existsSync(receipt)) return folder;

  if (spawnSync('git', ['cat-file', '-e', `${commit}^{commit}`], { cwd: root }).status !== 0) {
    console.log(`The comparison with ${commit} is skipped: it needs git, and a clone that has that commit.`);
    return null;
  }
  console.log(`Building ${commit}, once…`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  execFileSync('git', ['archive', '--output', `${folder}/source.tar`, commit], { cwd: root });
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder });
  rmSync(`${folder}/source.tar`);
  execFileSync(process.execPath, ['scripts/prepare.js'], { cwd: folder, stdio: 'inherit' });
  writeFileSync(receipt, '');
  return folder;
}
