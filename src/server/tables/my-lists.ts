import type { MyLists, MyTable } from '../../protocol/routes.ts';
import type { PlayerId } from '../../table/action.ts';
import { MAX_LOBBY_SEATING } from '../../table/log-limits.ts';
import type { Listing, Store } from '../store/store.ts';
import { hasFreeSeat, readListing } from './summary.ts';

interface ReadLists extends MyLists {
  /** The code and last event of each table in them that can still change. */
  readonly unfinished: readonly (readonly [string, number])[];
}

async function withUnseen(
  store: Store,
  listings: readonly Listing[],
  ids: readonly PlayerId[],
): Promise<MyTable[]> {
  const unseen = await store.notifications.unseenEnds(ids);
  return listings.map((listing) => ({
    ...readListing(listing, ids),
    ...(unseen.includes(listing.code) && { unseen: true }),
  }));
}

export async function readMyTables(store: Store, ids: readonly PlayerId[]): Promise<MyTable[]> {
  return withUnseen(store, await store.tablesOf(ids), ids);
}

/** A player's tables, and their invitations to tables that have a seat for them and someone to play with. */
export async function readMyLists(store: Store, ids: readonly PlayerId[]): Promise<ReadLists> {
  const seated = await store.tablesOf(ids);
  const invited = await store.invitations.received(ids);
  const tables = await withUnseen(store, seated, ids);
  const invitations = invited.flatMap((row) => {
    const table = readListing(row, ids);
    const { game, code, slow } = table;
    const isOpen = table.mine.length === 0 && hasFreeSeat(table) && table.levels.includes(null);
    if (!isOpen || row.n >= MAX_LOBBY_SEATING) return [];
    const through = row.circleName !== null && { circle: { id: row.circle!, name: row.circleName } };
    return { game, code, ...(slow && { slow }), from: row.name, ...through, invitedAt: row.created_at };
  });
  const unfinished = [...seated.filter((_, index) => tables[index]!.phase !== 'over'), ...invited];
  return { tables, invitations, unfinished: unfinished.map(({ code, n }) => [code, n]) };
}
