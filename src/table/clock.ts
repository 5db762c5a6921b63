import type { Millis } from './game.ts';

/** A game's own time: the wall clock, less the pauses and outages. */
export interface GameClock {
  readonly stoppedFor: Millis;
  /** The game time of the last event. The clock never reads less. */
  readonly floor: Millis;
  readonly paused: boolean;
}

export function gameTime(clock: GameClock, wall: Millis): Millis {
  return clock.paused ? clock.floor : Math.max(clock.floor, wall - clock.stoppedFor);
}

export function wallTime(clock: GameClock, time: Millis): Millis {
  return time + clock.stoppedFor;
}

/** It stands still after an outage, while the players reconnect. */
export function isHeld(clock: GameClock, wall: Millis): boolean {
  return !clock.paused && wall < wallTime(clock, clock.floor);
}

/** The clock, set to run on from its floor at the wall time given. */
export function restarted(clock: GameClock, wall: Millis): GameClock {
  return { floor: clock.floor, stoppedFor: wall - clock.floor, paused: false };
}
