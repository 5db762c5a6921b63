import type { PlayerId } from '../table/action.ts';
import type { TableEvent } from '../table/event.ts';

/** The other servers on the same database. */
export interface Peers {
  /** Tells them of an event that is stored. The news may be lost. */
  announce(code: string, event: TableEvent): void;
  /** Tells them whether a player has a socket on this server. */
  setPresent(code: string, player: PlayerId, isPresent: boolean): void;
  /** Who is at each of these tables through one of them. */
  presentAt(codes: readonly string[]): Promise<readonly { code: string; player: PlayerId }[]>;
}

export const NO_PEERS: Peers = {
  announce: () => undefined,
  setPresent: () => undefined,
  presentAt: () => Promise.resolve([]),
};
