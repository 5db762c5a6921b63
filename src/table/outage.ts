// The one rule for when a table logs an outage, which gives its players back the time for which they were cut off.
// A server knows of more causes than a table can see: server/tables/outages.ts passes them on.
import type { PlayerId } from './action.ts';
import { RECONNECT_TIME } from './advance.ts';
import { isHeld, wallTime } from './clock.ts';
import type { Due } from './due.ts';
import type { TableEvent } from './event.ts';
import type { Game, Millis } from './game.ts';
import { isActive, type TableState } from './state.ts';

/** A venue whose regular tick comes this long after the last was not running. */
export const FROZEN: Millis = 3000;
/** A deadline found this long overdue means that nobody was running the table. */
const MAX_OVERDUE: Millis = 3000;

/** Whether the log is ahead of the wall clock, by more than an outage holds it. The wall clock has then been set back. */
export function isAheadOf({ clock }: TableState, now: Millis): boolean {
  return !clock.paused && wallTime(clock, clock.floor) - now > RECONNECT_TIME + MAX_OVERDUE;
}

export class OutageDetector {
  /** Since when, after the last event, something may have kept the players from moving. */
  #suspectedSince: Millis | null = null;
  readonly #heardAt = new Map<PlayerId, Millis>();

  constructor(
    private readonly game: Game,
    private readonly maxOverdue: Millis = MAX_OVERDUE,
  ) {}

  get suspectedSince(): Millis | null {
    return this.#suspectedSince;
  }

  /** Storage has failed, or a player was out of reach. It holds until the log has moved on. */
  suspect(since: Millis): void {
    this.#suspectedSince = Math.min(since, this.#suspectedSince ?? since);
  }

  noteContact(player: PlayerId, at: Millis): void {
    this.#heardAt.set(player, at);
  }

  /** Whether the clock is waiting for players to reconnect who all have. */
  waitsForNobody({ clock, occupants }: TableState, now: Millis): boolean {
    if (!isHeld(clock, now) || !occupants.some(({ interruptedAt }) => interruptedAt === clock.floor))
      return false;
    const outageAt = wallTime(clock, clock.floor) - RECONNECT_TIME;
    const isBack = (player: PlayerId): boolean => (this.#heardAt.get(player) ?? 0) >= outageAt;
    return occupants.every((occupant) => !isActive(occupant) || isBack(occupant.owner!));
  }

  /** Events stored by another copy of the table prove nothing about this one, unless one is the outage itself. */
  noteStored(events: readonly TableEvent[], isOwn: boolean): void {
    if (isOwn || events.some(({ type }) => type === 'outage')) this.#suspectedSince = null;
  }

  /** Whether an outage must be logged before anything else that happens now. */
  isOwed(state: TableState, due: Due | null, now: Millis): boolean {
    if (state.phase !== 'playing' || state.clock.paused) return false;
    if (isAheadOf(state, now)) return true;
    // A bot may be late because it thinks, but a race's bots do not.
    const isPunctual = due !== null && (due.type !== 'bot' || this.game.simultaneous);
    return this.#suspectedSince !== null || (isPunctual && now - due.at > this.maxOverdue);
  }

  /** Whether an interruption cost the players time. With nothing due, the table was only waiting for them. */
  losesTime(state: TableState, due: Due | null): boolean {
    return state.phase === 'playing' && due !== null;
  }

  /**
   * Whether this is the sand running out, as opposed to a deadline that reveals cards. It is fair only if every
   * racer was within reach until then: otherwise a claim may have been lost.
   */
  endsRace(event: TableEvent): boolean {
    return this.game.simultaneous && event.type === 'time' && event.outcome === undefined;
  }
}
