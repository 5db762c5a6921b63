import type { PlayerId, Settings } from './action.ts';
import type { GameClock } from './clock.ts';
import type { KeptSeat } from './event.ts';
import type { BotLevel, Millis, Seat } from './game.ts';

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
  /** When the owner last came back, on the game's clock. */
  readonly backAt: Millis;
  /** When a bot last moved for the owner, or an outage was last logged, on the game's clock. */
  readonly interruptedAt: Millis | null;
}

/** Everything that a table's log amounts to. */
export interface TableState {
  readonly n: number;
  readonly openedAt: Millis;
  readonly clock: GameClock;
  readonly settings: Settings;
  readonly options: unknown;
  readonly occupants: readonly Occupant[];
  readonly nextKey: number;
  readonly host: PlayerId | null;
  readonly entropy: string;
  /** The game's state, once it has started. */
  readonly play: unknown;
  readonly phase: 'lobby' | 'playing' | 'over';
  /** The number of the last event that changed the game. */
  readonly lastMove: number;
  /** The number of the last event that anyone may read. */
  readonly publicUpTo: number;
  readonly rematch: string | null;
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
  const isGone = occupant.stalled || (occupant.away && state.settings.clock !== null);
  return isGone && state.phase === 'playing' && holdsOthersUp(state, occupant) ? STAND_IN_LEVEL : null;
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

/** The host stays host while present. Otherwise the player who has sat longest takes over. */
export function withHost(state: TableState): TableState {
  const { occupants, host } = state;
  if (occupants.some((occupant) => occupant.owner === host && isActive(occupant) && occupant.ready))
    return state;
  const people = occupants.filter((occupant) => occupant.owner !== null).sort((a, b) => a.key - b.key);
  const heir =
    people.find((occupant) => isActive(occupant) && occupant.ready) ??
    people.find((occupant) => occupant.owner === host) ??
    people[0];
  return { ...state, host: heir?.owner ?? null };
}
