import type { Millis } from '../../table/game.ts';
import type { Clock } from './clock.ts';

/** The pace of a clock that waits for the machine's to catch up. No player can tell it from the true one. */
const SLOW = 0.99;
const WORTH_TELLING: Millis = 1000;

/** Follows the machine's clock forwards, and never backwards: every deadline would then wait as long again. */
export function steady(system: Clock, onSetBack: (by: Millis) => void): Clock {
  let [time, readAt, lead] = [system.now(), system.monotonic(), 0];
  return {
    monotonic: () => system.monotonic(),
    schedule: (callback, delay) => system.schedule(callback, delay),
    now() {
      const [wall, monotonic, leadBefore] = [system.now(), system.monotonic(), lead];
      time = Math.max(wall, time + SLOW * (monotonic - readAt));
      readAt = monotonic;
      lead = time - wall;
      if (lead - leadBefore > WORTH_TELLING) onSetBack(lead - leadBefore);
      return Math.floor(time);
    },
  };
}
