import type { PlayerId } from '../../table/action.ts';
import type { Peers } from '../tables/peers.ts';

/** Who is connected to one tournament, on any server. */
export class Attendance {
  readonly #sockets = new Map<PlayerId, number>();
  #elsewhere = new Set<PlayerId>();

  constructor(
    private readonly code: string,
    private readonly peers: Peers,
  ) {}

  get isEmptyHere(): boolean {
    return this.#sockets.size === 0;
  }

  has(player: PlayerId): boolean {
    return this.#sockets.has(player) || this.#elsewhere.has(player);
  }

  /** Counts a socket for each of its player's ids, until the function that it returns is called. */
  add(ids: readonly PlayerId[]): () => void {
    for (const id of ids) this.#count(id, 1);
    return () => ids.forEach((id) => this.#count(id, -1));
  }

  /** Asks the other servers again. Rejects if storage fails. */
  async refresh(): Promise<void> {
    this.#elsewhere = new Set((await this.peers.presentAt([this.code])).map(({ player }) => player));
  }

  #count(player: PlayerId, change: number): void {
    const sockets = (this.#sockets.get(player) ?? 0) + change;
    if (sockets > 0) this.#sockets.set(player, sockets);
    else this.#sockets.delete(player);
    this.peers.setPresent(this.code, player, sockets > 0);
  }
}
