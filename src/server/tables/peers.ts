import type { PlayerId } from '../../table/action.ts';
import type { Reaction } from '../../table/connection.ts';
import type { TableEvent } from '../../table/event.ts';
import type { Millis, Seat } from '../../table/game.ts';

export interface PlayerAtTable {
  readonly code: string;
  readonly player: PlayerId;
}

export interface CutOffPlayer extends PlayerAtTable {
  /** When their server was last known to be alive. */
  readonly since: Millis;
}

export interface SeatReaction {
  readonly seat: Seat;
  readonly reaction: Reaction;
}

/** An event that is stored, or a reaction, which is not. */
type TableNews = TableEvent | SeatReaction;

/** What a server hears from the others about one table. */
interface TableListener {
  onMessage(news: TableNews): void;
  /** Each time that news starts to arrive. What came before was lost. */
  onListening(): void;
}

/** What every server hears from the others. */
export interface PeerListener {
  /** Another server has removed these devices, or changed their player. */
  onDevicesChanged(devices: readonly PlayerId[]): void;
  /** A server has died, and these players were connected to it. */
  onServerDeath(players: readonly CutOffPlayer[]): Promise<void>;
}

/** The other servers on the same database. */
export interface Peers {
  /** Tells those that listen to this table. The news may be lost. */
  announce(code: string, news: TableNews): void;
  /** Returns a function that stops listening. */
  listenTo(code: string, listener: TableListener): () => void;
  /** Tells them that these devices were removed, or that their player has changed. The news may be lost. */
  announceDevices(devices: readonly PlayerId[]): void;
  /** Tells them whether a player has a socket on this server. */
  setPresent(code: string, player: PlayerId, isPresent: boolean): void;
  /** Who is at each of these tables through one of them. */
  presentAt(codes: readonly string[]): Promise<readonly PlayerAtTable[]>;
  /** Tells them whether all of a player's pages at a table, on this server, are hidden. */
  setHidden(code: string, player: PlayerId, isHidden: boolean): void;
  /** Like `presentAt`, without those whose pages are hidden. */
  lookingAt(codes: readonly string[]): Promise<readonly PlayerAtTable[]>;
  /** When a server that has one of these players fell silent. Null once each is known to have been alive at `time`. */
  silentSince(code: string, players: readonly PlayerId[], time: Millis): Promise<Millis | null>;
}

export const NO_PEERS: Peers = {
  announce: () => undefined,
  listenTo: () => () => undefined,
  announceDevices: () => undefined,
  setPresent: () => undefined,
  presentAt: () => Promise.resolve([]),
  setHidden: () => undefined,
  lookingAt: () => Promise.resolve([]),
  silentSince: () => Promise.resolve(null),
};
