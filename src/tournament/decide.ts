// Who may do what, and when.
import type { PlayerId } from '../table/action.ts';
import { distinctName } from '../table/name.ts';
import type { Random } from '../table/random.ts';
import { isRefusal, refuse, type Refusal } from '../table/refusal.ts';
import type { TournamentAction, TournamentRefusal } from './action.ts';
import type { TournamentEventBody } from './event.ts';
import { MAX_EVENTS, MAX_JOINS, MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS } from './limits.ts';
import { inFull } from './programme.ts';
import { seatRound } from './seating.ts';
import { entrantOf, isListed, phaseOf, roundToStart, type Entrant, type TournamentState } from './state.ts';

/** The log's next event, without its number and time. `by` is absent where the tournament acts by itself. */
export type Proposal = TournamentEventBody & { readonly by?: PlayerId };
type Decided = Proposal | Refusal<TournamentRefusal>;
type Of<Type extends TournamentAction['type']> = Extract<TournamentAction, { type: Type }>;

/** A player, with every id that they have, and that of the device in their hand. */
export interface Actor {
  readonly device: PlayerId;
  readonly ids: readonly PlayerId[];
}

/** What seating a round needs from the place where the tournament runs. */
export interface Room {
  readonly random: Random;
  isConnected(player: PlayerId): boolean;
  newCode(): string;
}

/** These take a tournament to its end, however long its log is. */
const ALWAYS_TAKEN: readonly TournamentAction['type'][] = [
  'start-round',
  'end-round',
  'drop-round',
  'resume',
];

const isFull = ({ entrants }: TournamentState): boolean => entrants.filter(isListed).length >= MAX_PLAYERS;

function freeName({ entrants }: TournamentState, name: string, own?: Entrant): string {
  return distinctName(
    name,
    entrants.flatMap((other) => (other !== own && isListed(other) ? other.name : [])),
  );
}

function join(state: TournamentState, { device, ids }: Actor, action: Of<'join'>): Decided {
  const own = entrantOf(state, ids);
  if (own?.status === 'removed') return refuse('removed');
  if (phaseOf(state) === 'over') return refuse('tournament-over');
  if (own && own.joins >= MAX_JOINS) return refuse('too-many-changes');
  if (!own || !isListed(own)) {
    if (state.isClosed && !ids.includes(state.organiser)) return refuse('door-closed');
    if (isFull(state)) return refuse('tournament-full');
  }
  return {
    ...action,
    by: own?.owner ?? device,
    name: freeName(state, own?.isRenamed ? own.name : action.name, own),
  };
}

function changePlayer(state: TournamentState, action: Extract<TournamentAction, { key: number }>): Decided {
  const player = state.entrants.find(({ key }) => key === action.key);
  if (!player) return refuse('no-such-player');
  if (action.type === 'readmit') {
    if (player.status !== 'removed') return refuse('out-of-place');
    return isFull(state)
      ? refuse('tournament-full')
      : { ...action, name: freeName(state, player.name, player) };
  }
  if (!isListed(player)) return refuse('out-of-place');
  if (action.type === 'rename') return { ...action, name: freeName(state, action.name, player) };
  if (action.type !== 'hand-over') return action;
  const newcomer = state.entrants.find(({ key }) => key === action.newcomer);
  if (!newcomer) return refuse('no-such-player');
  return newcomer === player || newcomer.hasSat || newcomer.status !== 'in' ? refuse('out-of-place') : action;
}

/** Everyone gets a seat, except those who were missing at their last game and still are. */
function playersToSeat({ entrants }: TournamentState, room: Room): Entrant[] {
  return entrants.filter(
    ({ status, isMissing, owner }) => status === 'in' && (!isMissing || room.isConnected(owner)),
  );
}

export const hasEnoughPlayers = (state: TournamentState, room: Room): boolean =>
  playersToSeat(state, room).length >= MIN_PLAYERS;

export function startRound(state: TournamentState, room: Room): Decided {
  const round = roundToStart(state);
  if (!round) return refuse('out-of-place');
  if (!hasEnoughPlayers(state, room)) return refuse('too-few-players');
  const players = playersToSeat(state, room);
  const tables = seatRound(state, round.format, players, room.random).map((seats) => ({
    code: room.newCode(),
    seats,
  }));
  return { type: 'start-round', round: round.key, tables };
}

function changeRound(
  state: TournamentState,
  action: Extract<TournamentAction, { round: number }>,
  room: Room,
): Decided {
  const round = state.rounds.find(({ key }) => key === action.round);
  if (!round) return refuse('no-such-round');
  if (action.type === 'start-round')
    return round === roundToStart(state) ? startRound(state, room) : refuse('out-of-place');
  if (action.type === 'end-round') return round.phase === 'playing' ? action : refuse('out-of-place');
  if (round.phase !== 'waiting') return refuse('out-of-place');
  return state.rounds.length > 1 ? action : refuse('last-round');
}

function organise(
  state: TournamentState,
  action: Exclude<TournamentAction, Of<'join' | 'leave'>>,
  room: Room,
): Decided {
  if ('key' in action) return changePlayer(state, action);
  if ('round' in action) return changeRound(state, action, room);
  if (action.type === 'add-round') {
    if (state.rounds.length >= MAX_ROUNDS) return refuse('too-many-rounds');
    const round = inFull(action);
    return isRefusal(round) ? round : { ...action, ...round };
  }
  if (action.type !== 'pause' && action.type !== 'resume') return action;
  return (state.pausedBy !== null) === (action.type === 'pause') ? refuse('out-of-place') : action;
}

/** Turns what someone asks into the log's next event, checked and in full. */
export function decide(state: TournamentState, actor: Actor, action: TournamentAction, room: Room): Decided {
  if (state.n >= MAX_EVENTS && !ALWAYS_TAKEN.includes(action.type)) return refuse('too-many-changes');
  if (action.type === 'join') return join(state, actor, action);
  if (action.type === 'leave') {
    const own = entrantOf(state, actor.ids);
    if (own?.status !== 'in') return refuse('not-joined');
    return phaseOf(state) === 'over' ? refuse('tournament-over') : { ...action, by: own.owner };
  }
  if (!actor.ids.includes(state.organiser)) return refuse('not-organiser');
  const proposal = organise(state, action, room);
  return isRefusal(proposal) ? proposal : { ...proposal, by: state.organiser };
}

/** Someone who joined on two devices, and then linked them, keeps the earlier place. Null if they have no other. */
export function leaveSecondPlace({ entrants }: TournamentState, ids: readonly PlayerId[]): Proposal | null {
  const second = entrants.filter(({ owner, status }) => status === 'in' && ids.includes(owner))[1];
  return second ? { type: 'leave', by: second.owner } : null;
}
