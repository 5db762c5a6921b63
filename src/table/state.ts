import type { PlayerId, Settings } from './action.ts';
import type { GameClock } from './clock.ts';
import type { KeptSeat } from './event.ts';
import { bestOf, type BotLevel, type Game, type Millis, type Seat, type Standing } from './game.ts';

/** What a bot has done in a person's place. Rounds are counted from 0. */
export interface BotPlay {
  readonly firstRound: number;
  readonly lastRound: number;
  /** What it added to the seat's score. */
  readonly score: number;
}

/** Someone whom the host has removed, and who may not sit again until readmitted. */
export interface RemovedPlayer {
  readonly key: number;
  readonly name: string;
  readonly owner: PlayerId;
}

/** The person or bot in a seat. */
export interface Occupant extends KeptSeat {
  /** Names the seat while the host moves seats about. */
  readonly key: number;
  /** False for a seat kept from the last game, until its player arrives. */
  readonly ready: boolean;
  /** No device of the owner's is connected. */
  readonly away: boolean;
  /** The owner has left or held the game up, and has not moved since. */
  readonly stalled: boolean;
  /** It is stalled because the owner asked for a bot. */
  readonly left: boolean;
  /** The owner has left for good, and cannot win. */
  readonly resigned: boolean;
  /** Since the owner's own last move. */
  readonly botPlay: BotPlay | null;
  /** The owner's time for a move counts from here at the earliest, on the game's clock. */
  readonly backAt: Millis;
  /** When a bot last moved for the owner, or a pause or an outage last stopped play, on the game's clock. */
  readonly interruptedAt: Millis | null;
}

/** Everything that a table's log amounts to. */
export interface TableState {
  readonly n: number;
  readonly openedAt: Millis;
  /** The time of the last event. */
  readonly changedAt: Millis;
  readonly clock: GameClock;
  readonly settings: Settings;
  readonly options: unknown;
  readonly occupants: readonly Occupant[];
  readonly nextKey: number;
  readonly host: PlayerId | null;
  /** Hosts who lost the role by being absent, the earliest first. */
  readonly absentHosts: readonly PlayerId[];
  readonly removed: readonly RemovedPlayer[];
  readonly entropy: string;
  /** The game's state, once it has started. */
  readonly play: unknown;
  readonly phase: 'lobby' | 'playing' | 'over';
  /** The number of the last event that changed the game or, in the lobby, moved a player to another seat. */
  readonly lastMove: number;
  /** The number of the last event that anyone may read. */
  readonly publicUpTo: number;
  readonly rematch: string | null;
  /** The code of the tournament that has seated the players. */
  readonly tournament: string | null;
  /** The tournament has ended the game where it stood. */
  readonly isStopped: boolean;
}

const STAND_IN_LEVEL = 2;

export function isActive(occupant: Occupant): boolean {
  return occupant.owner !== null && !occupant.away && !occupant.stalled;
}

/** The people who have a seat, each once. */
export function ownersOf({ occupants }: TableState): PlayerId[] {
  return [...new Set(occupants.flatMap(({ owner }) => owner ?? []))];
}

/** The player's first seat, or -1 for a spectator. */
export function seatOf({ occupants }: TableState, player: PlayerId): Seat {
  return occupants.findIndex(({ owner }) => owner === player);
}

/** Nobody is replaced unless someone else is waiting for them. */
export function holdsOthersUp(state: TableState, occupant: Occupant): boolean {
  return state.occupants.some((other) => other.owner !== occupant.owner && isActive(other));
}

/** The level of the bot that plays this seat for now, or null while a person does. */
export function botLevel(state: TableState, occupant: Occupant): BotLevel | null {
  if (occupant.owner === null) return occupant.level;
  const isWanted = occupant.left || (occupant.stalled && holdsOthersUp(state, occupant));
  return isWanted && state.phase === 'playing' ? STAND_IN_LEVEL : null;
}

/** Whether a log may hold a bot's move for this seat. Logs of the first releases have them for a player who is only away. */
export function allowsBot(state: TableState, occupant: Occupant): boolean {
  const isMissed = occupant.away && state.settings.clock !== null && holdsOthersUp(state, occupant);
  return isMissed || botLevel(state, occupant) !== null;
}

/** The game's standing, in which nobody who has resigned wins, unless all have: a game that is over has a winner. */
export function standingAt(game: Game, { play, phase, occupants }: TableState): Standing {
  const standing = game.standing(play);
  if (phase !== 'over' || (standing.over && !occupants.some(({ resigned }) => resigned))) return standing;
  const isDeserted = occupants.every(({ resigned }) => resigned);
  const stayed = [...occupants.keys()].filter((seat) => isDeserted || !occupants[seat]!.resigned);
  return { ...standing, over: true, winners: bestOf(standing, stayed) };
}

export function withOccupants(
  state: TableState,
  which: (occupant: Occupant, seat: number) => boolean,
  change: Partial<Occupant>,
): TableState {
  const occupants = state.occupants.map((occupant, seat) =>
    which(occupant, seat) ? { ...occupant, ...change } : occupant,
  );
  return { ...state, occupants };
}

/** Whoever is given the role no longer waits for it, nor does anyone who only had it in their absence. */
export function hostedBy(state: TableState, host: PlayerId | null): TableState {
  const { absentHosts } = state;
  const rank = absentHosts.findIndex((absent) => absent === host);
  return { ...state, host, absentHosts: rank < 0 ? absentHosts : absentHosts.slice(0, rank) };
}

/** The host stays host while present. Otherwise the player who has sat longest takes over. */
export function withHost(state: TableState): TableState {
  const { occupants, host } = state;
  if (occupants.some((occupant) => occupant.owner === host && isActive(occupant) && occupant.ready))
    return state;
  const people = occupants.filter((occupant) => occupant.owner !== null).sort((a, b) => a.key - b.key);
  const former = people.find((occupant) => occupant.owner === host);
  const heir = people.find((occupant) => isActive(occupant) && occupant.ready) ?? former ?? people[0];
  const absentHosts = former?.ready ? [...state.absentHosts, former.owner!] : state.absentHosts;
  return hostedBy({ ...state, absentHosts }, heir?.owner ?? null);
}
