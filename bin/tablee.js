#!/usr/bin/env node
import { requireRecentNode } from './node-version.js';

requireRecentNode();
import('../dist/node/cli/main.js');
