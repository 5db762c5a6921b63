import type { Store } from '../store/store.ts';
import type { Clock } from '../time/clock.ts';

/** The rest waits for the next run, so that stopping the server never waits long. */
const MAX_PAGES = 20;

/** Deletes old codes, and goes on with the facts of a join or a deletion that was cut short. Rejects if storage fails. */
export async function tidyPlayers({
  store,
  clock,
}: {
  readonly store: Store;
  readonly clock: Clock;
}): Promise<void> {
  await store.players.deleteExpired(clock.now());
  for (let page = 0; page < MAX_PAGES; page++) {
    if (!(await store.players.settleLoosePage())) return;
  }
}
