import type { Game } from '../../table/game.ts';
import type { Venue } from '../../table/table.ts';
import { MAX_LAG } from '../limits/limits.ts';
import { readEvents } from './log.ts';
import type { Services } from './services.ts';
import { eventWriteOf } from './writes.ts';

/** Connects one table to the server's clock, storage, sockets and bots. */
export function serverVenue(services: Services, game: Game, code: string): Venue {
  const { clock, store, peers } = services;
  return {
    maxLag: MAX_LAG,
    now: () => clock.now(),
    schedule: (callback, delay) => clock.schedule(callback, delay),
    async append(decision, wakeAt, before) {
      const isStored = await services.append(eventWriteOf(game, code, before, decision, wakeAt));
      if (isStored) peers.announce(code, decision.event);
      return isStored;
    },
    eventsAfter: (n) => readEvents(store, code, n),
    publish: services.broadcast,
    advise: services.advise,
    cutOffSince: (players, until) => peers.silentSince(code, players, until),
    frozenSince: services.frozenSince,
    report: (error) => services.report(error, code),
  };
}
