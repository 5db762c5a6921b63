// Loads the one file of `tablee ubongo` with the bytecode that the build has stored beside it.
// Node's own compile cache is missing from Node 20, and helps only from a second run.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const BUNDLE = join(__dirname, '../dist/node/cli/ubongo.cjs');
// Bytecode suits only the Node that made it. Any other compiles the source.
const BYTECODE = `${BUNDLE}.${process.version}-${process.platform}-${process.arch}.bytecode`;

function compileBundle(cachedData) {
  const source = `(function (require, __filename) {${readFileSync(BUNDLE, 'utf8')}\n})`;
  return new Script(source, { filename: BUNDLE, cachedData });
}

function runBundle(script = compileBundle(existsSync(BYTECODE) ? readFileSync(BYTECODE) : undefined)) {
  script.runInThisContext()(require, BUNDLE);
}

module.exports = { BUNDLE, BYTECODE, compileBundle, runBundle };
