import type { Millis } from '../table/game.ts';
import type { Report } from './monitoring/report.ts';
import { DamageWatch } from './store/damage-watch.ts';
import { sqliteFile } from './store/data-folder.ts';
import { lockFolder } from './store/folder-lock.ts';
import { openSqliteThread } from './store/sqlite-thread.ts';
import type { Store } from './store/store.ts';
import type { Backend } from './tables/backend.ts';
import { NO_PEERS } from './tables/peers.ts';
import type { Clock } from './time/clock.ts';

export interface BackendSettings {
  /** The folder of the SQLite file. */
  readonly data: string;
  /** PostgreSQL's URL, which takes the place of the folder. */
  readonly database: string | null;
  readonly redis: string | null;
}

const QUIET_POLL: Millis = 30_000;

/** It is time to poll as soon as another process has written, and otherwise seldom. */
function pollingOf(store: Store, clock: Clock): Backend['shouldPoll'] {
  let last = { version: -1, at: 0 };
  return async () => {
    const now = { version: await store.dataVersion(), at: clock.monotonic() };
    const isDue = now.version !== last.version || now.at - last.at >= QUIET_POLL;
    if (isDue) last = now;
    return isDue;
  };
}

/** A lone server on SQLite. */
async function openFolder(folder: string, clock: Clock, report: Report): Promise<Backend> {
  const unlock = await lockFolder(folder);
  const watch = new DamageWatch(sqliteFile(folder), report);
  const store = await openSqliteThread(sqliteFile(folder), (error) => watch.noteFailure(error)).catch(
    (error: unknown) => {
      unlock();
      throw error;
    },
  );
  watch.start();
  return {
    store: { ...store, probe: () => (watch.damage ? Promise.reject(watch.damage) : store.probe()) },
    peers: NO_PEERS,
    isShared: false,
    shouldPoll: pollingOf(store, clock),
    follow: () => () => Promise.resolve(),
    close: () => watch.stop().then(store.close).finally(unlock),
  };
}

export async function openBackend(settings: BackendSettings, clock: Clock, report: Report): Promise<Backend> {
  if (settings.database !== null) {
    return (await import('./cluster/cluster.ts')).joinCluster(
      settings.database,
      settings.redis,
      clock,
      report,
    );
  }
  return openFolder(settings.data, clock, report);
}
