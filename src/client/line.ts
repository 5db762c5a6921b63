import type { Status } from '../table/connection.ts';
import type { Millis } from '../table/game.ts';
import { isRefusal, refuse, type Refusal } from '../table/refusal.ts';
import { Outbox } from './outbox.ts';
import { ReconnectingSocket, type RawSocket, type Subject } from './reconnecting-socket.ts';
import { ServerClock } from './server-clock.ts';

const TICK: Millis = 500;
/** After this long without a view, the last one may have been lost. */
const QUIET: Millis = 3000;
const CLOCK_CHECK: Millis = 30_000;
const CLOCK_ERROR: Millis = 2000;
const WAKE_EVENTS = ['visibilitychange', 'pageshow', 'online'];

/** What a table's connection and a tournament's share: a socket that keeps a numbered view up to date, whatever fails. */
export abstract class Line<
  View extends { readonly n: number; readonly changedAt?: Millis },
  Synced extends { readonly now: Millis; readonly isRestart?: true },
  News,
> {
  view: View | null = null;
  status: Status = 'connecting';
  protected readonly socket: ReconnectingSocket;
  protected readonly outbox: Outbox;
  readonly #listeners = new Set<(news: News | { type: 'status'; status: Status }) => void>();
  readonly #ticker = setInterval(() => this.#tick(), TICK);
  /** Views up to this number are late. */
  #shown = 0;
  #viewedAt = 0;
  #syncedAt = 0;

  /** It dials at its first tick, unless `dial` is called before. */
  constructor(
    subject: Subject,
    protected readonly clock = new ServerClock(),
  ) {
    this.socket = new ReconnectingSocket(
      subject,
      (raw) => this.listen(raw),
      (refusal) => this.#end(refusal),
    );
    this.outbox = new Outbox(
      this.socket,
      () => this.sync(),
      () => this.isInDoubt,
    );
    for (const type of WAKE_EVENTS) globalThis.addEventListener?.(type, this.#wake);
  }

  now(): Millis {
    return this.clock.at(Date.now());
  }

  subscribe(listener: (news: News | { type: 'status'; status: Status }) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  close(): void {
    this.#listeners.clear();
    this.#end(refuse('unreachable'));
  }

  /**
   * The view is from before this connection, and a backup may have been restored meanwhile. Until the server has
   * checked it, no command that was chosen from it is sent, and no view replaces it unasked.
   */
  protected get isInDoubt(): boolean {
    return this.view !== null && this.status !== 'connected';
  }

  protected listen(raw: RawSocket): void {
    raw.on('connect', () => {
      this.sync();
      this.outbox.startOver();
    });
    raw.on('disconnect', () => {
      if (this.status !== 'connected') return;
      this.status = 'reconnecting';
      this.tell({ type: 'status', status: 'reconnecting' });
    });
  }

  /** What `sync` says beside the number of the view. */
  protected known(): object {
    return {};
  }

  protected abstract onSynced(synced: Synced): void;

  protected dial(): void {
    if (!isRefusal(this.status)) this.socket.redialIfDead();
  }

  protected sync(): void {
    const askedAt = (this.#syncedAt = Date.now());
    const known = {
      n: this.view?.n ?? 0,
      ...(this.isInDoubt && { changedAt: this.view?.changedAt }),
      ...this.known(),
    };
    this.socket.ask<Synced | Refusal>('sync', known, (synced) => {
      // Several questions may be on their way, and only the first answer starts again.
      if (isRefusal(synced) || (synced.isRestart && !this.isInDoubt)) return;
      this.clock.learn(askedAt, synced.now, Date.now());
      if (synced.isRestart) {
        this.outbox.refuseAll(refuse('stale'));
        this.#shown = 0;
      }
      this.onSynced(synced);
      if (this.status === 'connected' || isRefusal(this.status)) return;
      this.status = 'connected';
      // First, so that what a listener sends comes after what has waited.
      this.outbox.resendUnanswered();
      this.tell({ type: 'status', status: 'connected' });
    });
  }

  /** False for a view that is late or repeated. Views are whole, so a gap does no harm. */
  protected adopt(view: View): boolean {
    // A view is of no use until its deadlines can be read.
    if (!this.clock.isSet || view.n <= this.#shown) return false;
    this.view = view;
    this.#shown = view.n;
    this.#viewedAt = Date.now();
    // An event from the future means that one of the two clocks has been set, so the next tick asks the time.
    if ((view.changedAt ?? 0) > this.now() + CLOCK_ERROR) this.#syncedAt = 0;
    this.outbox.shown(view.n);
    return true;
  }

  protected tell(news: News | { type: 'status'; status: Status }): void {
    for (const listener of [...this.#listeners]) listener(news);
  }

  #end(refusal: Refusal): void {
    if (isRefusal(this.status)) return;
    this.status = refusal;
    clearInterval(this.#ticker);
    for (const type of WAKE_EVENTS) globalThis.removeEventListener?.(type, this.#wake);
    this.socket.hangUp();
    this.outbox.close(refusal);
    this.tell({ type: 'status', status: refusal });
  }

  readonly #wake = (): void => {
    if (this.socket.connected) this.sync();
    else if (this.view && !globalThis.document?.hidden) this.socket.redial();
  };

  #tick(): void {
    this.dial();
    this.outbox.resendUnanswered();
    // Absolute values, since the device's clock may be set back.
    const [sinceView, sinceSync] = [this.#viewedAt, this.#syncedAt].map((at) => Math.abs(Date.now() - at));
    const isQuiet = Math.min(sinceView!, sinceSync!) > QUIET;
    if (isQuiet || sinceSync! > CLOCK_CHECK || this.status !== 'connected') this.sync();
  }
}
