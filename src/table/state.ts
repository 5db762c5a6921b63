import type { PlayerId, Settings } from './action.ts';
import type { GameClock } from './clock.ts';
import type { KeptSeat } from './event.ts';
import type { BotLevel, Millis } from './game.ts';

export interface Sitter extends KeptSeat {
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
}

/** Everything that a table's log amounts to. */
export interface TableState {
  readonly n: number;
  readonly openedAt: Millis;
  readonly clock: GameClock;
  readonly settings: Settings;
  readonly options: unknown;
  readonly sitters: readonly Sitter[];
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

export function isActive(sitter: Sitter): boolean {
  return sitter.owner !== null && !sitter.away && !sitter.stalled;
}

/** Nobody is replaced unless someone else is waiting for them. */
export function holdsOthersUp(state: TableState, sitter: Sitter): boolean {
  return state.sitters.some((other) => other.owner !== sitter.owner && isActive(other));
}

/** The level of the bot that plays this seat for now, or null while a person does. */
export function botLevel(state: TableState, sitter: Sitter): BotLevel | null {
  if (sitter.owner === null) return sitter.level;
  const isGone = sitter.stalled || (sitter.away && state.settings.clock !== null);
  return isGone && state.phase === 'playing' && holdsOthersUp(state, sitter) ? STAND_IN_LEVEL : null;
}

export function withSitters(
  state: TableState,
  which: (sitter: Sitter, seat: number) => boolean,
  change: Partial<Sitter>,
): TableState {
  const sitters = state.sitters.map((sitter, seat) =>
    which(sitter, seat) ? { ...sitter, ...change } : sitter,
  );
  return { ...state, sitters };
}

/** The host stays host while present. Otherwise the player who has sat longest takes over. */
export function withHost(state: TableState): TableState {
  const { sitters, host } = state;
  if (sitters.some((sitter) => sitter.owner === host && isActive(sitter) && sitter.ready)) return state;
  const people = sitters.filter((sitter) => sitter.owner !== null).sort((a, b) => a.key - b.key);
  const heir =
    people.find((sitter) => isActive(sitter) && sitter.ready) ??
    people.find((sitter) => sitter.owner === host) ??
    people[0];
  return { ...state, host: heir?.owner ?? null };
}
