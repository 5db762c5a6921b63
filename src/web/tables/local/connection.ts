import type { Action, Receipt } from '../../../table/action.ts';
import { isHeld } from '../../../table/clock.ts';
import type { Connection, News } from '../../../table/connection.ts';
import type { Millis, Seat } from '../../../table/game.ts';
import { FROZEN } from '../../../table/outage.ts';
import { publicRecord, type GameRecord } from '../../../table/record.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import { Table, type Venue } from '../../../table/table.ts';
import type { TableView } from '../../../table/view.ts';
import { randomHex } from '../../../protocol/player.ts';
import { me, type PersonId } from '../../storage/people.ts';
import { SteadyClock } from './clock.ts';
import { NOTE_EVERY, noteRunning, noteStopped, pauseIfInterrupted } from './interrupted-race.ts';
import { loadLog, LOCAL_PLAYER, startLocalGame, type LocalLog } from './log.ts';
import { peopleOf } from './saves.ts';

/** A table that runs in this tab. Other tabs may run it too: storage decides between them. */
class LocalConnection implements Connection {
  readonly can = { pause: true, invite: false, react: false, standIn: false, checkFairness: false };
  readonly player = LOCAL_PLAYER;
  readonly status = 'connected';
  view: TableView;
  readonly #table: Table;
  readonly #listeners = new Set<(news: News) => void>();
  readonly #tabs: BroadcastChannel;
  readonly #clock = new SteadyClock();
  /** Set while a race is running. */
  #noting: ReturnType<typeof setInterval> | undefined;
  /** When the race was last seen running, by `performance.now()`. Null in a hidden tab, whose timers may be slow. */
  #seenAt: Millis | null = null;
  #fireTimer: (() => void) | null = null;

  constructor(
    private readonly log: LocalLog,
    private readonly advise: Venue['advise'],
    resumes: boolean,
  ) {
    const { game, header, events } = log;
    this.#tabs = new BroadcastChannel(`tablee.${header.code}`);
    this.#table = new Table(game, header, header.secret, events, this.#venue());
    this.view = this.#table.view();
    this.#tabs.onmessage = () => void this.#table.refresh();
    document.addEventListener('visibilitychange', this.#pauseIfHidden);
    addEventListener('pagehide', this.#pauseRace);
    // Opening a race may have paused it.
    this.#tabs.postMessage(this.view.n);
    this.#followRace();
    if (this.view.clock.paused && resumes) void this.send({ type: 'resume' });
    // A browser may restore a tab without showing it.
    this.#pauseIfHidden();
  }

  #venue(): Venue {
    return {
      maxLag: 0,
      // A deadline is also late in a game that was closed, which lost no time.
      maxOverdue: Infinity,
      frozenSince: () => this.#frozenSince(),
      now: () => this.now(),
      schedule: (callback, delay) => {
        const timer = setTimeout(callback, delay);
        const cancel = (): void => {
          clearTimeout(timer);
          this.#fireTimer = null;
        };
        this.#fireTimer = () => {
          cancel();
          callback();
        };
        return cancel;
      },
      append: ({ event, state }) => this.log.append([event], state),
      eventsAfter: (n) => this.log.eventsAfter(n),
      publish: (view, isOwn) => {
        // A race runs on the clock of the tab that resumed it. This one may be ahead, from waits that it skipped.
        if (!isOwn && this.view.clock.paused && !view.clock.paused)
          this.#clock.set(this.log.events.at(-1)!.at);
        this.view = view;
        this.#followRace();
        if (isOwn) this.#tabs.postMessage(view.n);
        // Nobody has to reconnect after a freeze.
        if (isOwn && isHeld(view.clock, this.now())) void this.#table.reportContact(LOCAL_PLAYER);
        for (const listener of this.#listeners) listener({ type: 'view', view });
      },
      advise: this.advise,
      report: console.error,
    };
  }

  /** A race never runs with nobody watching. */
  readonly #pauseIfHidden = (): void => {
    if (document.hidden) this.#pauseRace();
  };

  get #isRace(): boolean {
    return this.log.game.simultaneous && this.view.phase === 'playing';
  }

  #frozenSince(): Millis | null {
    const gap = this.#seenAt === null ? 0 : performance.now() - this.#seenAt;
    return gap > FROZEN ? Math.round(this.now() - gap) : null;
  }

  readonly #noteRunning = (): void => {
    const since = this.#frozenSince();
    this.#seenAt = document.hidden ? null : performance.now();
    if (since !== null) void this.#table.reportInterruption(since);
    noteRunning(this.view.code, since ?? this.now());
  };

  #followRace(): void {
    if (this.#isRace && !this.view.clock.paused) {
      if (!document.hidden) this.#seenAt ??= performance.now();
      this.#noting ??= setInterval(this.#noteRunning, NOTE_EVERY);
    } else {
      this.#stopNoting();
      noteStopped(this.view.code);
    }
  }

  #stopNoting(): void {
    clearInterval(this.#noting);
    this.#noting = undefined;
    this.#seenAt = null;
  }

  readonly #pauseRace = (): void => {
    if (!this.#isRace) return;
    if (!this.view.clock.paused) this.#noteRunning();
    // Even a game that shows as paused is sent a pause, since a resume may be on its way.
    void this.send({ type: 'pause' });
  };

  now(): Millis {
    this.#clock.advanceTo(this.log.events.at(-1)!.at);
    // The steady clock stops while some devices sleep. It catches up only when that costs no racer any time.
    if (this.#noting === undefined) this.#clock.advanceTo(Date.now());
    return this.#clock.now();
  }

  readonly hurry = (): void => {
    this.#clock.advanceTo(this.#table.wakeAt ?? 0);
    this.#fireTimer?.();
  };

  subscribe(listener: (news: News) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  send(action: Action): Promise<Receipt> {
    return this.#table.submit(LOCAL_PLAYER, { id: randomHex(6), seen: this.view.n, action });
  }

  react(): void {}

  personAt(seat: Seat): PersonId | null {
    return peopleOf(this.log.header)[seat] ?? null;
  }

  async rematch(): Promise<{ code: string }> {
    const { options, occupants, rematch } = this.#table.state;
    if (rematch !== null && !isRefusal(await loadLog(rematch))) return { code: rematch };
    const seats = occupants.map((occupant, seat) => ({ ...occupant, person: this.personAt(seat) }));
    const code = await startLocalGame({ game: this.log.game.id, options, seats });
    await this.#table.notify({ type: 'rematch', code, ...(rematch !== null && { replaces: rematch }) });
    return { code };
  }

  async record(): Promise<GameRecord> {
    const { header, events } = this.log;
    return publicRecord(header, events, this.#table.state, header.secret);
  }

  close(): void {
    document.removeEventListener('visibilitychange', this.#pauseIfHidden);
    removeEventListener('pagehide', this.#pauseRace);
    this.#pauseRace();
    void this.#table.close().then(() => {
      this.#stopNoting();
      this.#tabs.close();
    });
  }
}

/** Who on this device has this seat, which is one of those played from here. */
export function personAt(connection: Connection, seat: Seat): PersonId | null {
  return connection instanceof LocalConnection ? connection.personAt(seat) : me.peek();
}

const toResume = new Set<string>();

/** Skips the pause screen the next time that this tab opens the game, since the player has already asked to play. */
export function resumeWhenOpened(code: string): void {
  toResume.add(code);
}

/** `advise` gives better moves than a game's quick bot finds. */
export async function openLocal(code: string, advise: Venue['advise']): Promise<Connection | Refusal> {
  const log = await loadLog(code);
  if (isRefusal(log)) {
    noteStopped(code);
    return log;
  }
  await pauseIfInterrupted(log);
  return new LocalConnection(log, advise, toResume.delete(code));
}
