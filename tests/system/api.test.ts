import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { compare, openSources, reportOf } from '../../scripts/api-report.ts';

const names = readdirSync('api').map((file) => file.replace('.txt', ''));
const entry = (name) => `src/entries/${name}.ts`;
const check = (program, name) =>
  compare(readFileSync(`api/${name}.txt`, 'utf8').trim().split(/\r?\n/), reportOf(program, entry(name)));

it('exports exactly the entries that have a report', () => {
  expect(manifest.exports).toEqual(
    Object.fromEntries(names.map((name) => [`./${name}`, `./dist/node/entries/${name}.js`])),
  );
});

it('keeps every promise in api/, and makes none that `npm run api` has not written there', () => {
  const program = openSources(names.map(entry));
  for (const name of names) expect(check(program, name), name).toEqual({ broken: [], added: [] });
});

it.each([
  ['a lost export', 'entries/polyomino.ts', 'makePuzzle, ', '', 'export makePuzzle'],
  [
    'a new argument',
    'polyomino/solver.ts',
    'whyImpossible(puzzle: Puzzle',
    '$&, deep: boolean',
    'export whyImpossible',
  ],
  ['a renamed field', 'polyomino/obstacle.ts', 'readonly excess', 'readonly surplus', 'Obstacle |'],
  ['an option that becomes required', 'polyomino/puzzle.ts', 'flip?:', 'flip:', 'Puzzle . flip?'],
])('sees %s as a break', (_, file, from, to, line) => {
  const edit = (name, text) => (name.endsWith(file) ? text.replace(from, to) : text);
  expect(check(openSources([entry('polyomino')], edit), 'polyomino').broken.join('\n')).toContain(line);
});
