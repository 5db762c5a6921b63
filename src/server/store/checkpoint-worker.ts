import { workerData } from 'node:worker_threads';
import { answerCalls } from '../../workers/node.ts';
import { openExisting } from './database-file.ts';

/** Each pass takes what was committed during the one before, which is ever less. */
const PASSES = 3;

// Opened once, since libsql closes a connection only when its statements have been collected as garbage.
const file = openExisting(workerData as string);
const reader = openExisting(workerData as string);
const read = reader.prepare('select version from schema_version');
file.exec('pragma fullfsync = on');

/**
 * Before 3.51.3, SQLite may lose commits if one restarts the log just as another connection begins a checkpoint:
 * https://sqlite.org/wal.html#walresetbug. While a read is open, either the log cannot restart, or the checkpoint
 * copies nothing.
 */
function checkpointDuringRead(): void {
  reader.exec('begin');
  try {
    read.all();
    file.exec('pragma wal_checkpoint(passive)');
  } finally {
    if (reader.inTransaction) reader.exec('rollback');
  }
}

answerCalls(() => {
  for (let pass = 0; pass < PASSES; pass++) checkpointDuringRead();
});
