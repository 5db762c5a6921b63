import type { PlayerId } from '../../table/action.ts';
import type { Millis } from '../../table/game.ts';
import type { Table } from '../../table/table.ts';
import { Counts } from '../limits/counts.ts';
import type { Clock } from '../time/clock.ts';
import type { Peers } from './peers.ts';

/** Who is connected to one table through this server. It tells the table when a player is away, or back. */
export class Presence {
  readonly #sockets = new Counts();
  /** How many of those belong to a page that is hidden, as on a locked phone. */
  readonly #hidden = new Counts();
  /** Since when each seated player has been found on no server. */
  readonly #missingSince = new Map<PlayerId, Millis>();
  #nextCheckAt: Millis = 0;
  #disconnectedAt: Millis = 0;

  constructor(
    private readonly table: Table,
    private readonly peers: Peers,
    private readonly clock: Clock,
  ) {}

  /** Spectators too. */
  get players(): PlayerId[] {
    return this.#sockets.keys();
  }

  get isEmpty(): boolean {
    return this.#sockets.isEmpty;
  }

  /** When a socket last closed. */
  get disconnectedAt(): Millis {
    return this.#disconnectedAt;
  }

  /** A seated player has been found nowhere, and is not yet marked away. */
  get isSomeoneMissing(): boolean {
    return this.#missingSince.size > 0;
  }

  /** Whether to call `markAbsentPlayers`. Players found on another server are left for a while: it costs a query. */
  get needsCheck(): boolean {
    return this.isSomeoneMissing || (this.#notHere().length > 0 && this.clock.now() >= this.#nextCheckAt);
  }

  socketsOf(player: PlayerId): number {
    return this.#sockets.of(player);
  }

  isLooking(player: PlayerId): boolean {
    return this.socketsOf(player) > this.#hidden.of(player);
  }

  /** Counts one of the player's sockets as hidden, until the function that it returns is called. */
  hide(player: PlayerId): () => void {
    this.#countHidden(player, 1);
    return () => this.#countHidden(player, -1);
  }

  connect(player: PlayerId): void {
    const sockets = this.#sockets.add(player, 1);
    this.#missingSince.delete(player);
    if (sockets === 1) this.peers.setPresent(this.table.header.code, player, true);
    this.#countHidden(player, 0);
    this.markReturnedPlayers();
  }

  /** Sockets are counted, so an old one that closes late leaves the new one in place. */
  disconnect(player: PlayerId): void {
    const sockets = this.#sockets.add(player, -1);
    this.#disconnectedAt = this.clock.now();
    if (sockets <= 0) this.peers.setPresent(this.table.header.code, player, false);
    this.#countHidden(player, 0);
  }

  /** Marks as back those whom the log takes to be away, and who have a socket here. */
  markReturnedPlayers(): void {
    const { phase, occupants } = this.table.state;
    if (phase === 'over') return;
    for (const { owner, away } of occupants) {
      if (away && owner !== null && this.socketsOf(owner) > 0) {
        void this.table.notify({ type: 'here', player: owner });
      }
    }
  }

  /** Marks as away those who have been found on no server for the whole grace. */
  markAbsentPlayers(elsewhere: readonly PlayerId[], grace: Millis): void {
    const now = this.clock.now();
    const missing = this.#notHere().filter((player) => !elsewhere.includes(player));
    if (elsewhere.length > 0) this.#nextCheckAt = now + grace / 2;
    for (const player of this.#missingSince.keys()) {
      if (!missing.includes(player)) this.#missingSince.delete(player);
    }
    // A host leaves the page to share its link, and nobody should take over so soon.
    const allowed = this.table.state.phase === 'lobby' ? 2 * grace : grace;
    for (const player of missing) {
      const since = this.#missingSince.get(player);
      if (since === undefined) this.#missingSince.set(player, now);
      else if (now - since >= allowed) void this.table.notify({ type: 'away', player });
    }
  }

  #countHidden(player: PlayerId, change: number): void {
    const hidden = this.#hidden.add(player, change);
    this.peers.setHidden(this.table.header.code, player, hidden > 0 && !this.isLooking(player));
  }

  /** The players whom the log takes to be present, and who have no socket on this server. */
  #notHere(): PlayerId[] {
    const { phase, occupants } = this.table.state;
    if (phase === 'over') return [];
    const missing = [];
    for (const { owner, away } of occupants) {
      if (owner !== null && !away && this.socketsOf(owner) === 0) missing.push(owner);
    }
    return missing;
  }
}
