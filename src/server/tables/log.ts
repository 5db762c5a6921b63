// Reads a table's log a page at a time, so that moves find the database and the event loop free in between.
import { stateAfter } from '../../table/advance.ts';
import type { TableEvent } from '../../table/event.ts';
import type { Game } from '../../table/game.ts';
import type { TableState } from '../../table/state.ts';
import type { Store } from '../store/store.ts';
import type { Services } from './services.ts';

/** About a millisecond's work on each thread. */
export const EVENTS_PER_PAGE = 50;
/** Few games are longer. */
export const LONG_LOG = 1000;
/** A table is loaded for whoever needs it, so the long ones share one line of the pacer. */
const LONG_LOGS = 'long logs';

export async function readPage(store: Store, code: string, after: number): Promise<TableEvent[]> {
  return JSON.parse(await store.eventsAfter(code, after, EVENTS_PER_PAGE)) as TableEvent[];
}

export async function readEvents(store: Store, code: string, after = 0): Promise<TableEvent[]> {
  const events: TableEvent[] = [];
  for (;;) {
    const page = await readPage(store, code, after + events.length);
    events.push(...page);
    if (page.length < EVENTS_PER_PAGE) return events;
  }
}

/** Gives `take` each event of the log, with the state after it. */
export async function replayLog(
  { store, pacer }: Pick<Services, 'store' | 'pacer'>,
  game: Game,
  code: string,
  take: (event: TableEvent, state: TableState) => void,
): Promise<void> {
  let state: TableState | null = null;
  async function replayPage(): Promise<boolean> {
    const page = await readPage(store, code, state?.n ?? 0);
    for (const event of page) take(event, (state = stateAfter(game, state, [event])));
    return page.length === EVENTS_PER_PAGE;
  }
  for (let read = 0, hasMore = true; hasMore; read += EVENTS_PER_PAGE)
    hasMore = await (read < LONG_LOG ? replayPage() : pacer.run(LONG_LOGS, replayPage));
}
