// `npm run test:package`: installs the package outside the checkout, from `npm pack` and from the git URL of the last
// commit, and uses each copy as its owner would. Name `pack` or `git` to try only one.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { walkHelp } from '../tests/testing/help.ts';
import { freePort, hasCluster, startPostgres } from '../tests/testing/programs.ts';

const ROLL = 'R1 R2 R3 B1 O1 K7 K8 K9 B6';
const MINUTES = 60_000;
const scratch = mkdtempSync(join(tmpdir(), 'tablee-package-'));

const npm = (cwd: string, ...args: string[]) =>
  execFileSync(process.execPath, [process.env.npm_execpath!, ...args, '--loglevel=error'], {
    cwd,
    encoding: 'utf8',
    timeout: 8 * MINUTES,
  });
const filesIn = (folder: string) => readdirSync(folder, { recursive: true }).map(String).sort();

async function tryInstalled(cwd: string): Promise<void> {
  const home = join(cwd, 'home');
  const env = { PATH: process.env.PATH, HOME: home, LC_ALL: 'en_GB.UTF-8' };
  const bin = join(cwd, 'node_modules/.bin/tablee');
  const installed = filesIn(join(cwd, 'node_modules/tablee'));
  const run = (program: string, line: string) =>
    spawnSync(program, line.split(' '), { cwd, env, encoding: 'utf8', timeout: 2 * MINUTES });
  const tried = ['serve'];
  function check(line: string, expected: RegExp, program = bin, status = 0): void {
    const result = run(program, line);
    assert.equal(result.status, status, `${line}: ${result.stderr}`);
    assert.match(result.stdout + result.stderr, expected, line);
    tried.push(line);
  }

  cpSync('examples', join(cwd, 'examples'), { recursive: true });
  check(`dice score ${ROLL}`, /9 points/);
  check('dice odds --json', /"0":4405508/);
  check(`dice advise ${ROLL} --rolls-left 2 --json`, /"expected":9.75/);
  check('dice duel --rounds 1 --fresh --json', /"firstPlayer":0.4/);
  check('ubongo deck --json', /"colour":"yellow"/);
  check('ubongo boards --json', /"lists":/);
  check('ubongo solve examples/pentominoes.txt --flip --count --json', /"tilings":9356/);
  check('print --out box.pdf', /box.pdf/);
  assert.match(readFileSync(join(cwd, 'box.pdf'), 'latin1'), /^%PDF.*%%EOF\n$/s);
  check('print --box big --out big.pdf', /big.pdf/);
  check('examples/advise.js', /9.75/, process.execPath);
  check('examples/count-tilings.js', /9356/, process.execPath);
  check('examples/daily-cards.js', /difficulty/, process.execPath);

  const entries = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).exports);
  writeFileSync(
    join(cwd, 'typed.ts'),
    entries.map((path, i) => `export * as e${i} from 'tablee${path.slice(1)}';`).join('\n'),
  );
  execFileSync(
    process.execPath,
    [
      resolve('node_modules/typescript/bin/tsc'),
      ...'--noEmit --strict --module nodenext typed.ts'.split(' '),
    ],
    { cwd, stdio: 'inherit' },
  );

  const port = await freePort();
  const server = spawn(bin, ['serve', '--host', '127.0.0.1', '--port', `${port}`], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 4 * MINUTES,
  });
  const exit = once(server, 'exit');
  try {
    await Promise.race([once(server.stdout, 'data'), exit]);
    const get = async (path: string, init?: RequestInit) => {
      const response = await fetch(`http://127.0.0.1:${port}/${path}`, init);
      assert.ok(response.ok, `${path}: ${response.status}`);
      return response.text();
    };
    await get('healthz');
    assert.match(await get(''), /<script type="module"/);
    for (const file of filesIn(join(cwd, 'node_modules/tablee/dist/web')))
      if (/\.(js|css|woff2)$/.test(file)) await get(file);
    const table = {
      method: 'POST',
      headers: { 'content-type': 'application/json', connection: 'close' },
      body: '{"game":"dice","startAt":1}',
    };
    const [first, second] = [await get('api/tables', table), await get('api/tables', table)].map((text) =>
      JSON.parse(text),
    );
    check(`bot ${first.link} --pace 0 --json`, /"winners":\[/);
    check(`examples/bot.js ${second.link}`, /I scored/, process.execPath);
    writeFileSync(join(cwd, 'game.json'), await get(`api/tables/${first.code}/record`));
    check(`doctor http://127.0.0.1:${port}`, /✓ WebSockets work/, bin, 1);
    check('find Keeper', new RegExp(`table ${second.code}`));
    check(`delete table ${second.code} --dry-run`, /Nothing was deleted/);
  } finally {
    server.kill();
    await exit;
  }
  check('replay game.json --json', /"game":"dice"/);
  check('backup saved.db --json', /"tables":2/);
  check('restore saved.db --json', /"tables":2/);
  const postgres =
    hasCluster('copying the installed package’s tables to PostgreSQL') && (await startPostgres());
  try {
    if (postgres) check(`move-to-postgres --json --database ${await postgres.newDatabase()}`, /"tables":2/);
    else check('move-to-postgres', /Give PostgreSQL’s URL/, bin, 2);
  } finally {
    if (postgres) await postgres.stop();
  }

  for (const { path, isGroup } of walkHelp((path) => run(bin, [...path, '--help'].join(' ')).stdout)) {
    assert.ok(
      isGroup || tried.some((line) => line.startsWith(path.join(' '))),
      `${path.join(' ')} was not tried.`,
    );
  }
  assert.ok(
    filesIn(home).some((file) => /tablee.*\.(db|sqlite)$/.test(file)),
    'The database is not in the user’s data folder.',
  );
  assert.deepEqual(filesIn(join(cwd, 'node_modules/tablee')), installed);
}

const sources = {
  pack: () => join(scratch, npm('.', 'pack', '--pack-destination', scratch).trim().split('\n').at(-1)!),
  git: () =>
    `git+${pathToFileURL('.')}#${execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim()}`,
};

try {
  for (const [name, source] of Object.entries(sources)) {
    if (process.argv.length > 2 && !process.argv.includes(name)) continue;
    const folder = join(scratch, name);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }\n');
    npm(folder, 'install', source(), '--no-audit', '--no-fund', '--prefer-offline');
    await tryInstalled(folder);
    console.log(`Installed from ${name}, every command, example and entry works.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
