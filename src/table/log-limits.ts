// How long a log may grow. These rules refuse new events only: a longer log of an earlier release replays as it did.
import type { Proposal } from './decide.ts';
import { refuse, type Refusal } from './refusal.ts';
import type { TableState } from './state.ts';

/** Far more than the longest game needs. */
export const MAX_EVENTS = 20_000;
/** From this many events on, a lobby's options, order and names are settled, and it is offered to no stranger. */
export const MAX_LOBBY_CHANGES = 300;
/** From this many on, nobody new may sit. */
export const MAX_LOBBY_SEATING = 400;
/** From this many on, a player who returns is still shown as away, until the game starts. */
const MAX_LOBBY_RETURNS = 500;
/** How often one player may sit, change their name or return, so that nobody uses up the others' room. */
const MAX_ARRIVALS = 50;
/** How often one player may hand their seat to a bot, so that nobody uses up the room for a game's moves. */
const MAX_DEPARTURES = 200;

/** Names the count of one player's arrivals, or departures, that this event adds to, if any. */
export function tallyOf(event: Proposal): string | null {
  if (event.type === 'here') return `arrivals ${event.player}`;
  if (event.type === 'sit') return `arrivals ${event.by}`;
  return event.type === 'leave' ? `departures ${event.by}` : null;
}

/** What stays allowed at any length can happen only a few times, since nothing that would undo it is allowed. */
function lobbyHasRoom(state: TableState, proposal: Proposal, arrivals: number): boolean {
  const { n, occupants, host, absentHosts } = state;
  switch (proposal.type) {
    case 'configure':
    case 'reorder':
      return n < MAX_LOBBY_CHANGES;
    case 'readmit':
      return n < MAX_LOBBY_SEATING;
    case 'remove':
      return n < MAX_LOBBY_CHANGES || occupants.find(({ key }) => key === proposal.key)?.owner !== null;
    case 'sit': {
      const own = occupants.find(({ owner }) => owner === proposal.by);
      if (own?.ready === false && !proposal.guest) return true;
      return arrivals < MAX_ARRIVALS && n < (own ? MAX_LOBBY_CHANGES : MAX_LOBBY_SEATING);
    }
    case 'here':
      return (
        n < MAX_LOBBY_RETURNS && (arrivals < MAX_ARRIVALS || [host, ...absentHosts].includes(proposal.player))
      );
    default:
      return true;
  }
}

/** Why the log has no room for this, if it has none. `tallies` counts the log's events by `tallyOf`. */
export function whyNoRoom(
  state: TableState,
  proposal: Proposal,
  tallies: ReadonlyMap<string | null, number>,
): Refusal<'too-many-changes' | 'too-many-moves'> | null {
  const isLobby = state.phase === 'lobby';
  const tally = tallies.get(tallyOf(proposal)) ?? 0;
  const hasRoom = isLobby
    ? lobbyHasRoom(state, proposal, tally)
    : proposal.type !== 'leave' || tally < MAX_DEPARTURES;
  if (!hasRoom) return refuse('too-many-changes');
  const isByPlayer = proposal.by !== undefined || proposal.type === 'here';
  const isWayOut = isLobby && proposal.type === 'leave';
  return state.n >= MAX_EVENTS && isByPlayer && !isWayOut ? refuse('too-many-moves') : null;
}
