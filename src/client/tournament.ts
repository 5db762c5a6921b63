import { randomHex } from '../protocol/player.ts';
import type { Activity, TournamentSynced } from '../protocol/tournament.ts';
import type { Receipt } from '../table/action.ts';
import type { Connection, Status } from '../table/connection.ts';
import type { Millis } from '../table/game.ts';
import type { TableView } from '../table/view.ts';
import type { TournamentAction } from '../tournament/action.ts';
import type { Place } from '../tournament/place.ts';
import type { TournamentView } from '../tournament/view.ts';
import { Line } from './line.ts';
import type { Address, RawSocket } from './reconnecting-socket.ts';
import { connect } from './socket.ts';

/** Which of the connection's fields has changed. */
export interface TournamentNews {
  readonly type: 'view' | 'place' | 'activity' | 'status';
}

/** One player's, organiser's or spectator's connection to one tournament. */
export interface TournamentConnection<Table = Connection> {
  /** Null until the tournament first answers. In a large room, it may be a second behind `place`. */
  readonly view: TournamentView | null;
  /** Null until the tournament first answers. */
  readonly place: Place | null;
  readonly activity: Activity;
  readonly status: Status;
  /** The server's wall clock, whatever this device's says. */
  now(): Millis;
  /** Returns a function that unsubscribes. */
  subscribe(listener: (news: TournamentNews) => void): () => void;
  /** Acts exactly once. It never rejects, and on success `view` already shows the result. */
  send(action: TournamentAction): Promise<Receipt>;
  /** A new connection to `place.table`, for the caller to close. At a round's start, it often has its view at once. */
  openTable(): Table | null;
  close(): void;
}

class TournamentSocket
  extends Line<TournamentView, TournamentSynced, TournamentNews>
  implements TournamentConnection
{
  place: Place | null = null;
  activity: Activity = { round: null, tables: [], offline: [] };
  /** The first view of the player's table, until it is used. */
  #board: TableView | undefined;

  constructor(private readonly address: Address) {
    super({ server: address.server, token: address.token, tournament: address.code });
    this.dial();
  }

  send(action: TournamentAction): Promise<Receipt> {
    return this.outbox.command({ id: randomHex(8), action });
  }

  openTable(): Connection | null {
    const [view, seat] = [this.#board, this.place?.seat];
    this.#board = undefined;
    if (!this.place?.table) return null;
    const head = view && { view, player: view.seats[seat!]!.owner!, clock: this.clock };
    return connect({ ...this.address, code: this.place.table }, head);
  }

  protected override listen(raw: RawSocket): void {
    super.listen(raw);
    raw
      .on('place', (place, board) => this.clock.isSet && !this.isInDoubt && this.#moveTo(place, board))
      .on('tournament', (view) => this.isInDoubt || this.#show(view))
      .on('activity', (activity) => this.#showActivity(activity));
  }

  protected override known(): object {
    return this.isInDoubt ? { placeN: this.place?.n } : {};
  }

  protected onSynced({ place, activity, view, isRestart }: TournamentSynced): void {
    if (isRestart) this.place = null;
    // Nobody is told of one before the others are there.
    const isNew = view !== undefined && this.adopt(view);
    this.#moveTo(place);
    this.#showActivity(activity);
    if (isNew) this.tell({ type: 'view' });
  }

  #moveTo(place: Place, board?: TableView): void {
    const before = this.place;
    // After a reconnection, another server may be a moment behind.
    if (before && place.n < before.n) return;
    this.place = place;
    if (before && JSON.stringify({ ...before, n: place.n }) === JSON.stringify(place)) return;
    this.#board = board;
    this.tell({ type: 'place' });
  }

  #show(view: TournamentView): void {
    if (this.adopt(view)) this.tell({ type: 'view' });
  }

  #showActivity(activity: Activity): void {
    if (JSON.stringify(activity) === JSON.stringify(this.activity)) return;
    this.activity = activity;
    this.tell({ type: 'activity' });
  }
}

/** Follows a tournament as a spectator, until a `join` action. It reconnects by itself until it is closed. */
export function connectTournament(address: Address): TournamentConnection {
  return new TournamentSocket(address);
}
