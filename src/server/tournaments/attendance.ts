import type { PlayerId } from '../../table/action.ts';
import { Counts } from '../limits/counts.ts';
import type { Peers } from '../tables/peers.ts';

/** Who is connected to one tournament, on any server. */
export class Attendance {
  readonly #sockets = new Counts();
  #elsewhere = new Set<PlayerId>();

  constructor(
    private readonly code: string,
    private readonly peers: Peers,
  ) {}

  get isEmptyHere(): boolean {
    return this.#sockets.isEmpty;
  }

  has(player: PlayerId): boolean {
    return this.#sockets.of(player) > 0 || this.#elsewhere.has(player);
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
    this.peers.setPresent(this.code, player, this.#sockets.add(player, change) > 0);
  }
}
