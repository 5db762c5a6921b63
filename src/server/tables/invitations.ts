// A player may invite only those whom they have played and the members of their circles, and no words go with it.
import type { InvitableCircle } from '../../protocol/circle.ts';
import type { Guests, Invitee } from '../../protocol/routes.ts';
import type { PlayerId } from '../../table/action.ts';
import { MAX_LOBBY_SEATING } from '../../table/log-limits.ts';
import type { Look } from '../../table/look.ts';
import { isRefusal, refuse, type Refusal } from '../../table/refusal.ts';
import type { Identity } from '../store/players/identity.ts';
import type { Guest } from '../store/push/invitation-store.ts';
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

interface FoundLobby {
  readonly lobby: Listing;
  readonly opponents: readonly Opponent[];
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
): Promise<FoundLobby | Refusal> {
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

/** The asker's circles that have anyone else in them. None, unless the asker sits in that lobby. */
export async function listInvitableCircles(
  { store }: Services,
  asker: Identity,
  code: string | null,
): Promise<InvitableCircle[]> {
  const circles = (await store.circleReader.circlesOf(asker.player)).filter(({ size }) => size > 1);
  if (circles.length === 0) return [];
  const found = await findLobby(store, asker, code);
  if (isRefusal(found)) return [];
  const invited = await store.circleReader.whollyInvited(asker.player, found.lobby.code);
  return circles.map(({ id, name }) => ({ id, name, invited: invited.includes(id) }));
}

/** Who is meant, and the name under which they know the asker. */
async function findGuests(
  store: Store,
  asker: Identity,
  { lobby, opponents }: FoundLobby,
  { circle, player }: Guests,
): Promise<{ guests: Guest[]; name: string } | Refusal> {
  if (circle === undefined) {
    const opponent = opponents.find(({ owner }) => owner === player);
    if (!opponent) return refuse('no-such-invitee');
    return { guests: [{ id: player, ids: opponent.ids }], name: opponent.knowsAskerAs };
  }
  const found = await store.circleReader.find(circle, asker.player);
  if (!found) return refuse('no-such-circle');
  const seated = peopleAt(lobby);
  const guests = found.members
    .filter((member) => player === undefined || member.player === player)
    .filter(({ ids }) => !seated.some(({ owner }) => ids.includes(owner)))
    .map(({ ids, is_muted }) => ({ id: ids.toSorted()[0]!, ids, isMuted: is_muted === 1 }));
  if (guests.length === 0) return refuse('no-such-invitee');
  return { guests, name: seated.find(({ owner }) => asker.ids.includes(owner))!.name };
}

export async function invite(
  { store, clock }: Services,
  asker: Identity,
  code: string | null,
  whom: Guests,
): Promise<object | Refusal> {
  const found = await findLobby(store, asker, code);
  if (isRefusal(found)) return found;
  const meant = await findGuests(store, asker, found, whom);
  if (isRefusal(meant)) return meant;
  if (found.lobby.n >= MAX_LOBBY_SEATING) return refuse('too-many-changes');
  if (!hasFreeSeat(readListing(found.lobby))) return refuse('table-full');
  const invitation = {
    code: found.lobby.code,
    sender: asker.device,
    name: meant.name,
    circle: whom.circle ?? null,
  };
  return store.invitations.add({ ...invitation, created_at: clock.now() }, meant.guests);
}
