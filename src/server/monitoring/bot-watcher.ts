import type { FastifyBaseLogger } from 'fastify';
import type { Millis } from '../../table/game.ts';
import type { BotWatcher } from '../bots/strong-bot-threads.ts';
import type { Clock } from '../time/clock.ts';
import type { Metrics } from './metrics.ts';

const QUIET: Millis = 60_000;

/** Players cannot see that a strong bot has played weakly, so the host is told: in the log, once a minute at most. */
export function botWatcher(clock: Clock, log: FastifyBaseLogger, metrics: Metrics): BotWatcher {
  let [loggedAt, total] = [-Infinity, 0];
  return (lane, waited, cause) => {
    metrics.botWaits.observe({ lane }, waited / 1000);
    if (cause === null) return;
    metrics.botFallbacks.inc({ lane, cause });
    total++;
    if (clock.monotonic() - loggedAt < QUIET) return;
    loggedAt = clock.monotonic();
    log.warn({ lane, cause, total }, 'a strong bot got no advice in time, and played a quick move');
  };
}
