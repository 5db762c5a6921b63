import { answerCalls } from '../../workers/node.ts';
import { openExisting } from './database-file.ts';

/** Each pass takes what was committed during the one before, which is ever less. */
const PASSES = 3;

answerCalls((path: string) => {
  const file = openExisting(path);
  try {
    file.exec(`pragma fullfsync = on; ${'pragma wal_checkpoint(passive);'.repeat(PASSES)}`);
  } finally {
    file.close();
  }
});
