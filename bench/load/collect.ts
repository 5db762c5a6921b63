// One process stands for every phone. Its own major collections would come every few seconds, and pass for the
// server's delay. So its heap may grow, and is collected between measures.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--heap-growing-percent=1000');
setFlagsFromString('--expose-gc');
export const collectGarbage: () => void = runInNewContext('gc');
