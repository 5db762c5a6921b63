import type { Millis } from '../../table/game.ts';

/** The limits that a host may set, each by `TABLEE_` and its name, such as `TABLEE_MESSAGES_PER_SECOND`. */
export const DEFAULT_LIMITS = {
  /** For each socket, with bursts of twice as many. */
  messagesPerSecond: 30,
  /** HTTP calls and new sockets. This and the next six are for each address. */
  requestsPerMinute: 3000,
  tablesPerHour: 600,
  tournamentsPerHour: 60,
  wrongCodesPerMinute: 60,
  /** Link codes, recovery codes and passkey challenges. */
  newCodesPerMinute: 120,
  /** What syncs carry, both ways. */
  syncMegabytesPerMinute: 120,
  /** What syncs write. */
  storedMegabytesPerHour: 250,
  /** Ten years of busy daily play make 128,000 facts and 103 MB. */
  factsPerPlayer: 400_000,
  megabytesPerPlayer: 250,
  /** Push subscriptions that are new or changed, for each address. */
  subscriptionsPerHour: 600,
  /** For each address. */
  wrongPassphrasesPerHour: 60,
  /** New circles, for each address. */
  circlesPerHour: 60,
  /** For each address, on each server. A tournament's 200 phones have two each, and twice that while they reconnect. */
  socketsPerAddress: 1000,
  /** The time that the server spends on the records, lists and syncs of one address. Past it, they wait. */
  workSecondsPerMinute: 15,
  /** For each table or tournament. */
  spectators: 100,
  /** How long a player may be without a socket before being marked away. Twice as long in a lobby. */
  graceSeconds: 10,
  /** How long an unstarted table lasts after its last change. */
  lobbyHours: 24,
  /** The same for a tournament, and for a table with no clock, if that is longer. */
  slowLobbyDays: 14,
};
export type Limits = Readonly<typeof DEFAULT_LIMITS>;

export const MEGABYTE = 1_000_000;
export const MAX_NESTING = 8;
export const MAX_SOCKETS_PER_PLAYER = 8;
/** The most that a racer's round trip is credited with. */
export const MAX_LAG: Millis = 400;
