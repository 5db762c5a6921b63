import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { walkHelp } from '../testing/help.ts';
import { BIN, tablee } from '../testing/tablee.ts';

it('gives every command a help with an example, in every language, and a place in the docs', () => {
  const commands = walkHelp((path) => tablee([...path, '--help']).stdout);
  expect(commands.map(({ path }) => path.join(' '))).toEqual(
    expect.arrayContaining(['serve', 'dice duel', 'ubongo solve', 'print']),
  );
  const docs = readFileSync('docs/commands.md', 'utf8');
  for (const { path, help } of commands) {
    const name = ['tablee', ...path].join(' ');
    expect(help).toContain(`Example:\n  ${name} `);
    for (const [LC_ALL, example] of [
      ['fr_FR.UTF-8', 'Exemple\u00a0:'],
      ['de_DE.UTF-8', 'Beispiel:'],
      ['nl_NL.UTF-8', 'Voorbeeld:'],
    ]) {
      const { status, stdout } = tablee([...path, '--help'], '', { LC_ALL });
      expect([status, stdout]).toEqual([0, expect.stringContaining(`${example}\n  ${name} `)]);
      expect(stdout).not.toContain(help.split('\n')[2]);
      expect(stdout).not.toMatch(/\b(the|with|default|Usage)\b/);
    }
    expect(docs).toContain(name);
  }
});

it('gives its version', () => expect(tablee(['--version']).stdout).toBe(`${manifest.version}\n`));

it.each([
  ['ubngo', 'Did you mean ubongo?'],
  ['ubongo slove', 'Did you mean solve?'],
  ['ubongo deck --sed x', 'Did you mean --seed?'],
  ['pirnt --lang fr', 'Vouliez-vous dire print\u00a0?'],
])('suggests what “%s” meant', (line, suggestion) => {
  const { status, stdout, stderr } = tablee(line.split(' '));
  expect([status, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
  expect(stderr).toContain(suggestion);
});

it.each(['ubongo deck', 'ubongo solve examples/pentominoes.txt --flip'])(
  'lets NO_COLOR silence “%s”',
  (line) => {
    expect(tablee(line.split(' '), '', { FORCE_COLOR: '1', NO_COLOR: '' }).stdout).toContain('\x1b[');
    expect(tablee(line.split(' '), '', { FORCE_COLOR: '1', NO_COLOR: '1' }).stdout).not.toContain('\x1b');
  },
);

it.each(['--help', 'ubongo deck', 'print --out -'])('ends “%s” quietly on a closed pipe', async (line) => {
  const child = spawn(process.execPath, [BIN, ...line.split(' ')]);
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

function statusOnNode(version: string) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  const { status, stderr } = tablee(['--version'], '', { NODE_OPTIONS: `--import=${pretend}` });
  return [status, stderr];
}

it.each(['18.20.4', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])(
  'says plainly that Node %s will not do',
  (version) =>
    expect(statusOnNode(version)).toEqual([
      1,
      `Tablée needs Node 22.12 or later, or Node 20 from 20.19, and this is Node ${version}. See https://nodejs.org.\n`,
    ]),
);

it.each(['20.19.0', '22.12.0', '24.0.0'])('runs on Node %s', (version) =>
  expect(statusOnNode(version)).toEqual([0, '']),
);

it('asks for the same Node as its bundler', () => {
  const enginesOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).engines;
  expect(enginesOf('.')).toEqual(enginesOf('node_modules/vite'));
});
