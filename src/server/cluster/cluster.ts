import type { PlayerId } from '../../table/action.ts';
import type { Millis } from '../../table/game.ts';
import type { Report } from '../monitoring/report.ts';
import { openPostgres } from '../store/postgres.ts';
import { SqlStore } from '../store/store.ts';
import type { Backend } from '../tables/backend.ts';
import type { Clock } from '../time/clock.ts';
import { repeat } from '../time/repeat.ts';
import { RedisLink } from './redis.ts';
import { HEARTBEAT, SharedPresence } from './shared-presence.ts';

/** An announcement can be lost even while Redis is up, so the database is still polled this often. */
const POLL_WITH_REDIS: Millis = 3000;

/** One of any number of servers on PostgreSQL. Without Redis, they learn of each other's moves by polling. */
export async function joinCluster(
  url: string,
  redisUrl: string | null,
  clock: Clock,
  report: Report,
): Promise<Backend> {
  const database = await openPostgres(url);
  const store = new SqlStore(database);
  const presence = new SharedPresence(database, clock);
  const redis = redisUrl === null ? null : new RedisLink(redisUrl, report);
  let nextPollAt = 0;
  return {
    store,
    isShared: true,
    sharedCount: redis?.sharedCount,
    peers: {
      announce: (code, news) => redis?.publish(`table:${code}`, news),
      listenTo: (code, listener) => redis?.subscribe(`table:${code}`, listener) ?? (() => undefined),
      announceDevices: (devices) => redis?.publish('devices', devices),
      setPresent: (code, player, isPresent) => presence.set(code, player, isPresent),
      presentAt: (codes) => presence.at(codes),
      setHidden: (code, player, isHidden) => presence.setHidden(code, player, isHidden),
      lookingAt: (codes) => presence.at(codes, true),
      silentSince: (code, players, time) => presence.silentSince(code, players, time),
    },
    async shouldPoll() {
      const isUp = (await redis?.isUp()) ?? false;
      if (isUp && clock.now() < nextPollAt) return false;
      nextPollAt = isUp ? clock.now() + POLL_WITH_REDIS : 0;
      return true;
    },
    follow({ onDevicesChanged, onServerDeath }) {
      redis?.subscribe<PlayerId[]>('devices', { onMessage: onDevicesChanged });
      const stops = [
        repeat(clock, HEARTBEAT, () => presence.heartbeat(), report),
        repeat(clock, HEARTBEAT, async () => onServerDeath(await presence.removeDeadServers()), report),
      ];
      return async () => void (await Promise.all(stops.map((stop) => stop())));
    },
    async close() {
      redis?.close();
      await presence.leave().catch(report);
      await store.close();
    },
  };
}
