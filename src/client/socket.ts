import type { Synced } from '../protocol/messages.ts';
import { playerOf, randomHex } from '../protocol/player.ts';
import type { Action, PlayerId, Receipt } from '../table/action.ts';
import type { Connection, News, Reaction } from '../table/connection.ts';
import type { GameRecord } from '../table/record.ts';
import { isRefusal, type Refusal } from '../table/refusal.ts';
import type { TableView } from '../table/view.ts';
import { isUnattended } from './attention.ts';
import { fetchRecord } from './http.ts';
import { Line } from './line.ts';
import { passFor } from './passes.ts';
import type { Address, RawSocket } from './reconnecting-socket.ts';
import type { ServerClock } from './server-clock.ts';

/** What a tournament already knows of a table that it has just opened. */
interface HeadStart {
  readonly view: TableView;
  readonly player: PlayerId;
  readonly clock: ServerClock;
}

class SocketConnection extends Line<TableView, Synced, News> implements Connection {
  readonly can = { pause: false, invite: true, react: true, standIn: true, checkFairness: true };
  player: PlayerId;

  constructor(
    private readonly address: Address,
    head?: HeadStart,
  ) {
    super({ server: address.server, code: address.code, token: address.token }, head?.clock);
    this.player = head?.player ?? playerOf(address.token);
    // With a board to show, it dials a moment later, so that the last phone of a room gets its own first.
    if (head) this.adopt(head.view);
    else this.dial();
  }

  send(action: Action): Promise<Receipt> {
    this.dial();
    return this.outbox.command({ id: randomHex(8), seen: this.view?.n, action });
  }

  react(reaction: Reaction): void {
    this.socket.connected?.emit('react', reaction);
  }

  rematch(): Promise<{ readonly code: string } | Refusal> {
    return this.outbox.rematch(passFor(this.address.server));
  }

  async record(): Promise<GameRecord> {
    const record = await fetchRecord(this.address.server, this.address.code);
    if (isRefusal(record)) throw new Error(`No record: ${record.refused}.`, { cause: record.refused });
    return record;
  }

  protected override listen(raw: RawSocket): void {
    super.listen(raw);
    raw
      .on('view', (view) => this.isInDoubt || this.#show(view))
      .on('player', ({ player }) => this.#actAs(player))
      .on('reaction', ({ seat, reaction }) => this.tell({ type: 'reaction', seat, reaction }));
  }

  /** The server sends notifications to a player who is not looking. */
  protected override known(): object {
    return isUnattended() ? { hidden: true } : {};
  }

  protected onSynced({ player, view }: Synced): void {
    if (player !== undefined) this.#actAs(player);
    if (view) this.#show(view);
  }

  /** The view means something else to another id, so it is told again. */
  #actAs(player: PlayerId): void {
    if (player === this.player) return;
    this.player = player;
    if (this.view) this.tell({ type: 'view', view: this.view });
  }

  #show(view: TableView): void {
    if (!this.adopt(view)) return;
    // This tells the server that the end, the offer of a rematch or a guest's arrival needs no notification.
    if (view.phase === 'over' || (view.phase === 'lobby' && view.settings.clock === null)) this.sync();
    this.tell({ type: 'view', view });
  }
}

/** Joins a table as a spectator, until a `sit` action takes a seat. It reconnects by itself until it is closed. */
export function connect(address: Address, head?: HeadStart): Connection {
  return new SocketConnection(address, head);
}
