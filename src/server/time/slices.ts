import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE = 100;

/** For work on all that a server holds: between two slices, it lets the moves that have arrived go first. */
export async function* inSlices<Item>(items: readonly Item[]): AsyncGenerator<Item[]> {
  for (let from = 0; from < items.length; from += SLICE) {
    if (from > 0) await nextTurn();
    yield items.slice(from, from + SLICE);
  }
}
