// How long a room waits for a table at which nobody is playing.
import type { Millis } from '../../table/game.ts';
import type { RoundStatus } from '../tables/summary.ts';

/**
 * The longest wait, once this share of the round's players has been connected throughout. Where most are gone at once,
 * the room's network is down, and nobody has left.
 */
const WAITS: readonly (readonly [share: number, wait: Millis])[] = [
  [0.5, 20_000],
  [Number.MIN_VALUE, 180_000],
  [0, 3_600_000],
];
/** Reconnecting starts a player's clock afresh, so it is also counted from the last move. */
const LONGEST_MOVE: Millis = 100_000;

/** One server's, for one tournament. It starts afresh with the server, which nobody could reach while it was down. */
export class Patience {
  /** For each of `WAITS`, since when its share has been connected. */
  #heldSince: (Millis | null)[] = [];

  /** To be called at each look at a round. */
  note(shareConnected: number, now: Millis): void {
    this.#heldSince = WAITS.map(([share], index) =>
      shareConnected >= share ? (this.#heldSince[index] ?? now) : null,
    );
  }

  isSpent({ isIdle, isPaused, waitingSince }: RoundStatus, lastEventAt: Millis, now: Millis): boolean {
    const quietSince = Math.min(isIdle ? lastEventAt : Infinity, (waitingSince ?? Infinity) + LONGEST_MOVE);
    return (
      !isPaused &&
      WAITS.some(([, wait], index) => now - Math.max(quietSince, this.#heldSince[index] ?? now) >= wait)
    );
  }
}
