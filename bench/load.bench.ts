// Servers under load. docs/load.md explains each figure. Flags choose parts; without one, all but the soak are run.
import { besideCareless } from './load/beside-careless.ts';
import { besideRelays, onTwoNodes } from './load/beside-relays.ts';
import { crowded } from './load/crowded.ts';
import { redisMessages } from './load/redis-messages.ts';
import { atTwoSizes } from './load/sizes.ts';
import { soak } from './load/soak.ts';

const has = (flag: string) => process.argv.includes(flag);
const isQuick = has('--quick');
const tables = isQuick ? 100 : 1000;

const PARTS: Record<string, () => Promise<void>> = {
  '--relays': () => besideRelays(tables),
  '--sizes': () => atTwoSizes(tables, 50 * tables),
  '--careless': () => besideCareless(tables),
  '--crowded': () => crowded(5 * tables),
  '--postgres': () => onTwoNodes(tables).then(() => redisMessages(tables)),
  '--soak': () => soak(isQuick ? 60 : 600),
};

const chosen = Object.keys(PARTS).filter(has);
for (const part of chosen.length > 0 ? chosen : Object.keys(PARTS).filter((flag) => flag !== '--soak'))
  await PARTS[part]!();
