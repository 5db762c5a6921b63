// Runs one careless client until the benchmark says stop, in a process that gives way to the others: `NAME URL`.
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { CARELESS } from './careless.ts';

const [name, url] = process.argv.slice(2);
process.on('disconnect', () => process.exit());
setPriority(constants.priority.PRIORITY_LOW);
const stop = await CARELESS[name!]!(url!);
process.send!('ready');
await once(process, 'message');
process.send!(await stop());
