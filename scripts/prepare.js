// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work alone.
// Arguments name the steps to consider; with none, all of them.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { BUNDLE, BYTECODE } from '../bin/bundle.js';
import { requireRecentNode } from '../bin/node-version.js';

requireRecentNode();
process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const filesUnder = (path) =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesUnder(`${path}/${name}`)) : [path];
const sources = () => filesUnder('src').filter((file) => !/\.test\.ts$|\/(testing|fixtures)\//.test(file));
const KERNELS = ['games/dice', 'polyomino'];

function run(command, args, shell = false) {
  // Standard output stays free for the command that follows, which may print JSON.
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2], shell });
  if (status !== 0) process.exit(status === null ? 1 : status);
}
const node = (...args) => run(process.execPath, args);

const steps = {
  kernels: {
    inputs: () => [...sources().filter((file) => file.includes('/assembly/')), 'scripts/kernels.js'],
    outputs: () => KERNELS.map((part) => `src/${part}/kernel.generated.ts`),
    make: () => node('scripts/kernels.js', ...KERNELS),
  },
  texts: {
    inputs: () => [
      ...filesUnder('src/i18n/catalogues'),
      'src/i18n/languages.ts',
      ...filesUnder('scripts/catalogues'),
    ],
    outputs: () => ['src/i18n/compiled'],
    make: () => node('node_modules/tsx/dist/cli.mjs', 'scripts/catalogues/build.ts'),
  },
  node: {
    inputs: () => [...sources().filter((file) => !file.startsWith('src/web/')), 'tsconfig.build.json'],
    outputs: () => ['dist/node'],
    make: () => node('node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json'),
  },
  command: {
    inputs: () => [
      ...steps.node.inputs(),
      'scripts/bundle-command.js',
      'scripts/warm-up-puzzle.txt',
      'bin/bundle.js',
    ],
    outputs: () => [BUNDLE, BYTECODE],
    make: () => node('scripts/bundle-command.js'),
  },
  web: {
    inputs: () => [
      ...sources().filter((file) => !/^src\/(cli|server)\//.test(file)),
      'vite.config.ts',
      ...filesUnder('scripts/vite'),
      ...filesUnder('scripts/browsers'),
    ],
    outputs: () => ['dist/web'],
    make: () => node('node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn'),
  },
};

// npm writes this file after each install, and runs this script during one.
const receipt = 'node_modules/.package-lock.json';
const installed =
  process.env.npm_lifecycle_event === 'prepare' ||
  (existsSync('node_modules/vite') &&
    existsSync(receipt) &&
    statSync(receipt).mtimeMs + 5000 >= statSync('package-lock.json').mtimeMs);
if (!installed) {
  console.error('Installing dependencies…');
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', [], true);
}

mkdirSync('.cache', { recursive: true });
const wanted = process.argv.slice(2);
for (const [name, step] of Object.entries(steps)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const hash = createHash('sha256');
  for (const file of [...step.inputs(), 'package-lock.json']) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  const stamp = `.cache/${name}.stamp`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest && step.outputs().every(existsSync))
    continue;
  console.error(`Building (${name})…`);
  for (const path of [stamp, ...step.outputs()]) rmSync(path, { recursive: true, force: true });
  step.make();
  writeFileSync(stamp, digest);
}
