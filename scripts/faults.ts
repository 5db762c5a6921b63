// The full fault run: npm run faults -- [--seed TEXT] [--faults N] [--tables N] [--tournaments N] [--early-receipts]
import { parseArgs } from 'node:util';
import { faultRun } from '../tests/testing/fault-run.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    faults: { type: 'string', default: '120' },
    tables: { type: 'string', default: '20' },
    tournaments: { type: 'string', default: '3' },
    'early-receipts': { type: 'boolean', default: false },
  },
});
const { breaches, ...figures } = await faultRun({
  seed: values.seed,
  faults: Number(values.faults),
  tables: Number(values.tables),
  tournaments: Number(values.tournaments),
  earlyReceipts: values['early-receipts'],
  log: console.error,
});
console.log(figures);
console.log([`Breaches: ${breaches.length}`, ...breaches.slice(0, 20)].join('\n'));
process.exitCode = breaches.length > 0 ? 1 : 0;
