import type { Action, PlayerId, Receipt } from '../table/action.ts';
import type { Connection, News, Reaction, Status } from '../table/connection.ts';
import type { Millis } from '../table/game.ts';
import type { GameRecord } from '../table/record.ts';
import { isRefusal, refuse, type Refusal } from '../table/refusal.ts';
import type { TableView } from '../table/view.ts';
import { isUnattended } from './attention.ts';
import { fetchRecord } from './http.ts';
import { ReconnectingSocket, type Address } from './reconnecting-socket.ts';
import { Outbox } from './outbox.ts';
import { playerOf, randomHex } from '../protocol/player.ts';
import { ServerClock } from './server-clock.ts';

const TICK: Millis = 500;
/** After this long without a view, the last one may have been lost. */
const QUIET: Millis = 3000;
const CLOCK_CHECK: Millis = 30_000;
const WAKE_EVENTS = ['visibilitychange', 'pageshow', 'online'];

class SocketConnection implements Connection {
  readonly can = { pause: false, invite: true, react: true, standIn: true, checkFairness: true };
  player: PlayerId;
  view: TableView | null = null;
  status: Status = 'connecting';
  readonly #socket: ReconnectingSocket;
  readonly #outbox: Outbox;
  readonly #clock = new ServerClock();
  readonly #listeners = new Set<(news: News) => void>();
  readonly #ticker = setInterval(() => this.#tick(), TICK);
  #viewedAt = 0;
  #syncedAt = 0;

  constructor(private readonly address: Address) {
    this.player = playerOf(address.token);
    this.#socket = new ReconnectingSocket(address, (refusal) => this.#end(refusal));
    this.#outbox = new Outbox(this.#socket, () => this.#sync());
    this.#socket.raw
      .on('connect', () => {
        this.#sync();
        this.#outbox.resend();
      })
      .on('disconnect', () => this.status === 'connected' && this.#setStatus('reconnecting'))
      // A view is of no use until its deadlines can be read.
      .on('view', (view) => this.#clock.isSet && this.#show(view))
      .on('player', ({ player }) => this.#actAs(player))
      .on('reaction', ({ seat, reaction }) => this.#tell({ type: 'reaction', seat, reaction }));
    for (const type of WAKE_EVENTS) globalThis.addEventListener?.(type, this.#wake);
  }

  now(): Millis {
    return this.#clock.at(Date.now());
  }

  subscribe(listener: (news: News) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  send(action: Action): Promise<Receipt> {
    return this.#outbox.command({ id: randomHex(8), seen: this.view?.n, action });
  }

  react(reaction: Reaction): void {
    if (this.#socket.raw.connected) this.#socket.raw.emit('react', reaction);
  }

  rematch(): Promise<{ readonly code: string } | Refusal> {
    return this.#outbox.rematch();
  }

  async record(): Promise<GameRecord> {
    const record = await fetchRecord(this.address.server, this.address.code);
    if (isRefusal(record)) throw new Error(`No record: ${record.refused}.`, { cause: record.refused });
    return record;
  }

  close(): void {
    this.#listeners.clear();
    this.#end(refuse('unreachable'));
  }

  #end(refusal: Refusal): void {
    if (isRefusal(this.status)) return;
    this.status = refusal;
    clearInterval(this.#ticker);
    for (const type of WAKE_EVENTS) globalThis.removeEventListener?.(type, this.#wake);
    this.#socket.raw.disconnect();
    this.#outbox.close(refusal);
    this.#tell({ type: 'status', status: refusal });
  }

  readonly #wake = (): void => {
    if (this.#socket.raw.connected) this.#sync();
    else if (this.view && !globalThis.document?.hidden) this.#socket.redial();
  };

  #tick(): void {
    this.#socket.redialIfDead();
    this.#outbox.resendUnanswered();
    // Absolute values, since the device's clock may be set back.
    const [sinceView, sinceSync] = [this.#viewedAt, this.#syncedAt].map((at) => Math.abs(Date.now() - at));
    const isQuiet = Math.min(sinceView!, sinceSync!) > QUIET;
    if (isQuiet || sinceSync! > CLOCK_CHECK || this.status !== 'connected') this.#sync();
  }

  #sync(): void {
    const askedAt = (this.#syncedAt = Date.now());
    // The server sends notifications to a player who is not looking.
    const known = { n: this.view?.n ?? 0, ...(isUnattended() && { hidden: true as const }) };
    this.#socket.ask('sync', known, (synced) => {
      if (isRefusal(synced)) return;
      this.#clock.learn(askedAt, synced.now, Date.now());
      if (synced.player !== undefined) this.#actAs(synced.player);
      if (synced.view) this.#show(synced.view);
      if (this.status !== 'connected' && !isRefusal(this.status)) this.#setStatus('connected');
    });
  }

  /** The view means something else to another id, so it is told again. */
  #actAs(player: PlayerId): void {
    if (player === this.player) return;
    this.player = player;
    if (this.view) this.#tell({ type: 'view', view: this.view });
  }

  /** Views are whole, so one that is late or repeated is dropped, and a gap does no harm. */
  #show(view: TableView): void {
    if (view.n <= (this.view?.n ?? 0)) return;
    this.view = view;
    this.#viewedAt = Date.now();
    this.#outbox.shown(view.n);
    // This tells the server that the end, the offer of a rematch or a guest's arrival needs no notification.
    if (view.phase === 'over' || (view.phase === 'lobby' && view.settings.clock === null)) this.#sync();
    this.#tell({ type: 'view', view });
  }

  #setStatus(status: Status): void {
    this.status = status;
    this.#tell({ type: 'status', status });
  }

  #tell(news: News): void {
    for (const listener of [...this.#listeners]) listener(news);
  }
}

/** Joins a table as a spectator, until a `sit` action takes a seat. It reconnects by itself until it is closed. */
export function connect(address: Address): Connection {
  return new SocketConnection(address);
}
