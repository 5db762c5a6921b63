// A player may invite only those whom they have played, and no words of theirs go with it.
import type { Invitee } from '../../protocol/routes.ts';
import type { PlayerId } from '../../table/action.ts';
import type { Look } from '../../table/look.ts';
import { isRefusal, refuse, type Refusal } from '../../table/refusal.ts';
import type { Identity } from '../store/players/identity.ts';
import type { Listing, Store } from '../store/store.ts';
import type { Services } from './services.ts';
import { hasFreeSeat, peopleAt, readListing } from './summary.ts';

/** How many of the latest opponents may be invited. */
const MAX_OPPONENTS = 50;

interface Opponent {
  /** The id, the name and the look that they had in the latest game together. */
  readonly owner: PlayerId;
  readonly name: string;
  readonly look?: Look;
  readonly ids: readonly PlayerId[];
  /** The name that the asker had in that game. */
  readonly knowsAskerAs: string;
}

/** Each player once, the latest first. */
async function opponentsIn(
  store: Store,
  listings: readonly Listing[],
  own: readonly PlayerId[],
): Promise<Opponent[]> {
  const met = new Map<PlayerId, Omit<Opponent, 'ids'>>();
  for (const listing of listings.toSorted((a, b) => b.updated_at - a.updated_at)) {
    if (readListing(listing).phase === 'lobby') continue;
    const people = peopleAt(listing);
    const knowsAskerAs = people.find(({ owner }) => own.includes(owner))!.name;
    for (const person of people) {
      if (!own.includes(person.owner) && !met.has(person.owner))
        met.set(person.owner, { ...person, knowsAskerAs });
    }
  }
  const latest = [...met.values()].slice(0, MAX_OPPONENTS);
  const ids = await store.invitations.playerIds(latest.map(({ owner }) => owner));
  return latest
    .map((opponent, index) => ({ ...opponent, ids: ids[index]! }))
    .filter(({ owner }, index) => ids.findIndex((player) => player.includes(owner)) === index);
}

/** The asker's lobby, and their opponents who have no seat in it. Any other code is refused alike, whether it exists or not. */
async function findLobby(
  store: Store,
  { ids }: Identity,
  code: string | null,
): Promise<{ lobby: Listing; opponents: Opponent[] } | Refusal> {
  const listings = await store.tablesOf(ids);
  const lobby = listings.find((listing) => listing.code === code);
  if (!lobby) return refuse('not-seated');
  if (readListing(lobby).phase !== 'lobby') return refuse('already-started');
  const seated = peopleAt(lobby);
  const opponents = await opponentsIn(store, listings, ids);
  return {
    lobby,
    opponents: opponents.filter((one) => !seated.some(({ owner }) => one.ids.includes(owner))),
  };
}

/** Nobody, unless the asker sits in that lobby. A page asks as its seats change, which may be just as the game starts. */
export async function listInvitees(
  { store }: Services,
  asker: Identity,
  code: string | null,
): Promise<Invitee[]> {
  const found = await findLobby(store, asker, code);
  if (isRefusal(found)) return [];
  const guests = await store.invitations.guestsOf(found.lobby.code);
  return found.opponents.map(({ owner, name, look, ids }) => ({
    player: owner,
    name,
    look,
    invited: guests.some((guest) => ids.includes(guest)),
  }));
}

export async function invite(
  { store, clock }: Services,
  asker: Identity,
  code: string | null,
  player: PlayerId,
): Promise<object | Refusal> {
  const found = await findLobby(store, asker, code);
  if (isRefusal(found)) return found;
  const { lobby, opponents } = found;
  const guest = opponents.find(({ owner }) => owner === player);
  if (!guest) return refuse('no-such-invitee');
  if (!hasFreeSeat(readListing(lobby))) return refuse('table-full');
  const invitation = { code: lobby.code, guest: player, sender: asker.device, name: guest.knowsAskerAs };
  return store.invitations.add({ ...invitation, created_at: clock.now() }, guest.ids);
}
