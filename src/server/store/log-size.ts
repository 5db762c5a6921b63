// Keeps SQLite's write-ahead log in proportion to the disk.
import { statfsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

const PAGE_BYTES = 4096;
/** A checkpoint holds commits up, so where there is room they are eight times rarer than by default. */
const MOST_PAGES = 8000;
const FEWEST_PAGES = 16;
/** The rest is for the database, which a checkpoint makes grow before the log can shrink. */
const SHARE_OF_ROOM = 1 / 8;

/** The free space on the database's disk, with what its log has already taken. */
function roomFor(path: string): number {
  try {
    const { bavail, bsize, blocks } = statfsSync(dirname(path));
    const taken = statSync(`${path}-wal`, { throwIfNoEntry: false })?.size ?? 0;
    return blocks === 0 ? Infinity : bavail * bsize + taken;
  } catch {
    // Some file systems do not say.
    return Infinity;
  }
}

/** The pragmas that suit the disk as it is now. */
export function logPragmas(path: string): string {
  const share = Math.floor((roomFor(path) * SHARE_OF_ROOM) / PAGE_BYTES);
  const pages = Math.max(FEWEST_PAGES, Math.min(MOST_PAGES, share));
  // With some slack, since a log that is cut at every checkpoint must grow again, which slows its syncs.
  const bytes = Math.round(1.25 * pages * PAGE_BYTES);
  return `pragma wal_autocheckpoint = ${pages}; pragma journal_size_limit = ${bytes}`;
}
