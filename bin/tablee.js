#!/usr/bin/env node
// This folder is CommonJS, since Node's loader of ES modules takes longer to start than most puzzles take to solve.
require('./node-version.js').requireRecentNode();

if (process.argv[2] === 'ubongo') require('./bundle.js').runBundle();
else import('../dist/node/cli/main.js');
