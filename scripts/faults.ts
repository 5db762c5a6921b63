// The full fault run: npm run faults -- [--seed TEXT] [--faults N] [--tables N] [--tournaments N]
// [--households N] [--early-receipts]
import { parseArgs } from 'node:util';
import { faultRun } from '../tests/testing/fault-run.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    faults: { type: 'string', default: '300' },
    tables: { type: 'string', default: '20' },
    tournaments: { type: 'string', default: '3' },
    households: { type: 'string', default: '8' },
    'early-receipts': { type: 'boolean', default: false },
  },
});
const { breaches, ...figures } = await faultRun({
  seed: values.seed,
  faults: Number(values.faults),
  tables: Number(values.tables),
  tournaments: Number(values.tournaments),
  households: Number(values.households),
  earlyReceipts: values['early-receipts'],
  log: console.error,
});
console.log(figures);
console.log([`Breaches: ${breaches.length}`, ...breaches.slice(0, 20)].join('\n'));
// After a breach, players may be left dialling servers that are gone.
process.exit(breaches.length > 0 ? 1 : 0);
