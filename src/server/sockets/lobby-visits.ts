import type { LoadedTable } from '../tables/registry.ts';

/** Far more than a table seats, and a quarter of its lobby’s room, with as many departures. */
const MAX_SITS_PER_ADDRESS = 50;

/** The table limits each player, but a client may come back under a new token each time. */
const sits = new WeakMap<LoadedTable, Map<string, number>>();

export const hasSatTooOften = (loaded: LoadedTable, address: string): boolean =>
  (sits.get(loaded)?.get(address) ?? 0) >= MAX_SITS_PER_ADDRESS;

/** To be called when someone at this address has taken a new seat. */
export function countSit(loaded: LoadedTable, address: string): void {
  const counts = sits.get(loaded) ?? new Map<string, number>();
  sits.set(loaded, counts.set(address, (counts.get(address) ?? 0) + 1));
}
