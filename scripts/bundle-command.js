// Makes one file of `tablee ubongo`, with its bytecode, and one of its threads' script. Node spends about a
// millisecond on each module that it loads, which for these commands is more than their work.
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
import { BUNDLE, BYTECODE, compileBundle, runBundle } from '../bin/bundle.js';

// Both lie beside the modules of `cli`, so that paths from `import.meta.url` lead where they did.
const folder = 'dist/node/cli';
const licence = readFileSync('node_modules/commander/LICENSE', 'utf8');

/** The bundler would require each of Node's modules at the top. Behind one of ours, it waits for its importer. */
const lazyBuiltins = {
  name: 'lazy-builtins',
  resolveId: (id) => (id.startsWith('node:') ? `\0${id}` : null),
  load: (id) =>
    id.startsWith('\0node:') ? `module.exports = process.getBuiltinModule('${id.slice(1)}');` : null,
};

await build([
  {
    input: `${folder}/ubongo-main.js`,
    platform: 'node',
    plugins: [lazyBuiltins],
    output: {
      file: BUNDLE,
      format: 'cjs',
      strict: true,
      codeSplitting: false,
      comments: false,
      postFooter: `/* This file includes commander.\n\n${licence}*/`,
    },
  },
  {
    input: `${folder}/ubongo/count-worker.js`,
    platform: 'node',
    external: ['comlink'],
    output: { file: `${folder}/count-worker.js` },
  },
]);

// V8 compiles a function at its first call, so the bytecode is taken after a run. Storing every function instead
// costs more to read than it saves.
const script = compileBundle();
process.on('exit', () => writeFileSync(BYTECODE, script.createCachedData()));
process.argv.splice(2, Infinity, 'ubongo', 'solve', 'scripts/warm-up-puzzle.txt', '--count');
console.log = () => undefined;
runBundle(script);
