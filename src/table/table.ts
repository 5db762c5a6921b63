import type { Command, PlayerId, Receipt } from './action.ts';
import { stateAfter } from './advance.ts';
import { decide, type Decision, type Proposal } from './decide.ts';
import { nextDue, type Due } from './due.ts';
import type { EventBody, Header, TableEvent } from './event.ts';
import type { BotLevel, Game, Millis, Seat } from './game.ts';
import { isRefusal, refuse, type Refusal } from './refusal.ts';
import { chanceOf } from './secret.ts';
import type { TableState } from './state.ts';
import { viewOf, type TableView } from './view.ts';

/** Far more than the longest game needs. Past it, players' commands are refused. */
export const MAX_EVENTS = 20_000;
/** A deadline found this long overdue means that nobody was running the table. */
const OUTAGE: Millis = 3000;
const RETRY: Millis = 1000;

export interface BotQuestion {
  readonly game: string;
  readonly view: unknown;
  readonly seat: Seat;
  readonly level: BotLevel;
}

/** What a table needs from the place where it runs. */
export interface Venue {
  readonly maxLag: Millis;
  now(): Millis;
  /** Returns its undoing. */
  schedule(callback: () => void, delay: Millis): () => void;
  /** Settles once the event is safely stored: false if its number is already taken. Rejects if storage fails. */
  append(decision: Decision, wakeAt: Millis | null): Promise<boolean>;
  /** Events that someone else has stored. */
  eventsAfter(n: number): Promise<readonly TableEvent[]>;
  /** Called with each new view, once it is stored. `isOwn` is false where someone else stored it. */
  publish(view: TableView, isOwn: boolean): void;
  /** A better move than the game's quick bot finds, or undefined. */
  advise?(question: BotQuestion): Promise<unknown>;
  report(error: unknown): void;
}

export type Notice = Extract<EventBody, { type: 'away' | 'here' | 'outage' | 'rematch' }>;

/** Runs one game: takes commands one at a time, stores each before showing it, and acts when something is due. */
export class Table {
  #state: TableState;
  #due: Due | null;
  #queue: Promise<unknown> = Promise.resolve();
  #disarm: (() => void) | null = null;
  #closed = false;
  /** Storage has failed since the last event, so players may have been kept from moving. */
  #troubled = false;
  readonly #played = new Map<PlayerId, Map<string, number>>();

  constructor(
    readonly game: Game,
    readonly header: Header,
    private readonly secret: string,
    events: readonly TableEvent[],
    private readonly venue: Venue,
  ) {
    this.#state = stateAfter(game, null, events);
    this.#due = this.#dueAfter(this.#state);
    events.forEach((event) => this.#remember(event));
    this.#arm();
  }

  get state(): TableState {
    return this.#state;
  }

  /** When the table next acts by itself. */
  get wakeAt(): Millis | null {
    return this.#due?.at ?? null;
  }

  view(): TableView {
    return viewOf(this.game, this.header, this.#state);
  }

  /** `lag` is the sender's round trip as the venue measured it. */
  submit(by: PlayerId, { id, seen, action }: Command, lag: Millis = 0): Promise<Receipt> {
    const { maxLag } = this.venue;
    const credit = this.game.simultaneous ? Math.round(Math.min(lag, maxLag)) : 0;
    return this.#commit((state) => {
      const n = this.#played.get(by)?.get(id);
      if (n !== undefined) return { n };
      if (state.n >= MAX_EVENTS) return refuse('too-many-moves');
      if (action.type === 'start') return { by, id, type: 'start', maxLag };
      if (action.type !== 'move') return { by, id, ...action };
      const isStale = !this.game.simultaneous && seen !== undefined && seen < state.lastMove;
      return isStale ? refuse('stale') : { by, id, ...action, ...(credit > 0 && { lag: credit }) };
    });
  }

  /** Logs what only the venue can know. A notice that changes nothing is refused. */
  notify(notice: Notice): Promise<Receipt> {
    return this.#commit(() => notice);
  }

  /** Takes in what others have stored. Rejects if storage fails. */
  async refresh(): Promise<void> {
    await this.#enqueue(() => this.#catchUp());
  }

  /** Takes in an event that someone else has stored, and any before it. Rejects if storage fails. */
  async receive(event: TableEvent): Promise<void> {
    await this.#enqueue(async () => {
      if (event.n === this.#state.n + 1) this.#follow([event]);
      else if (event.n > this.#state.n) await this.#catchUp();
    });
  }

  /** Stops acting by itself, and settles once what is under way is done. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#disarm?.();
    await this.#queue;
  }

  #enqueue<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  #commit(propose: (state: TableState) => Proposal | Receipt): Promise<Receipt> {
    // A race is timed from when a move arrives, however long it then waits for storage.
    const at = this.venue.now();
    return this.#enqueue(async () => {
      try {
        for (;;) {
          const proposal = propose(this.#state);
          if ('n' in proposal) return proposal;
          const wasCutOff = this.#wasCutOff(at) && !isRefusal(proposal) && proposal.type !== 'outage';
          const next: Proposal | Refusal = wasCutOff ? { type: 'outage' } : proposal;
          const decision = isRefusal(next) ? next : decide(this.game, this.secret, this.#state, next, at);
          if (isRefusal(decision)) {
            // The refusal stands only if this copy of the table is the latest.
            if (!(await this.#catchUp())) return decision;
          } else if (!(await this.#store(decision))) {
            if (!(await this.#catchUp())) throw new Error(`Event ${decision.event.n} is taken, yet missing.`);
          } else if (!wasCutOff) {
            return { n: decision.event.n };
          }
        }
      } catch (error) {
        this.#troubled = true;
        this.venue.report(error);
        return refuse('storage-failed');
      }
    });
  }

  #wasCutOff(now: Millis): boolean {
    if (this.#state.phase !== 'playing' || this.#state.clock.paused) return false;
    const due = this.#due;
    // A bot may be late because it thinks, but a race's bots do not.
    const isPunctual = due !== null && (due.type !== 'bot' || this.game.simultaneous);
    return this.#troubled || (isPunctual && now - due.at > OUTAGE);
  }

  async #store(decision: Decision): Promise<boolean> {
    const due = this.#dueAfter(decision.state);
    if (!(await this.venue.append(decision, due?.at ?? null))) return false;
    this.#troubled = false;
    this.#remember(decision.event);
    this.#adopt(decision.state, due, true);
    return true;
  }

  async #catchUp(): Promise<boolean> {
    const events = await this.venue.eventsAfter(this.#state.n);
    if (events.length > 0) this.#follow(events);
    return events.length > 0;
  }

  #follow(events: readonly TableEvent[]): void {
    const state = stateAfter(this.game, this.#state, events);
    events.forEach((event) => this.#remember(event));
    if (events.some((event) => event.type === 'outage')) this.#troubled = false;
    this.#adopt(state, this.#dueAfter(state), false);
  }

  #adopt(state: TableState, due: Due | null, isOwn: boolean): void {
    this.#state = state;
    this.#due = due;
    this.#arm();
    this.venue.publish(this.view(), isOwn);
  }

  #remember({ by, id, n }: TableEvent): void {
    if (by === undefined || id === undefined) return;
    this.#played.set(by, (this.#played.get(by) ?? new Map<string, number>()).set(id, n));
  }

  #dueAfter(state: TableState): Due | null {
    return nextDue(this.game, state, chanceOf(this.secret, state.entropy));
  }

  #arm(atLeast: Millis = 0): void {
    this.#disarm?.();
    const due = this.#due;
    if (due === null || this.#closed) return;
    this.#disarm = this.venue.schedule(
      () => void this.#act(due),
      Math.max(atLeast, due.at - this.venue.now()),
    );
  }

  async #act(due: Due): Promise<void> {
    // Timers may fire a moment early.
    if (this.venue.now() < due.at) return this.#arm(1);
    const proposal = await this.#proposalFor(due);
    if (this.#closed) return;
    const receipt = await this.#commit((state) => (this.#due === due ? proposal : { n: state.n }));
    if (isRefusal(receipt) && this.#due === due) {
      if (receipt.refused !== 'storage-failed')
        this.venue.report(new Error(`${due.type}: ${receipt.refused}`));
      this.#arm(RETRY);
    }
  }

  async #proposalFor(due: Due): Promise<Proposal> {
    if (due.type === 'start') return { type: 'start', maxLag: this.venue.maxLag };
    if (due.type === 'add-bot') return { type: 'add-bot', level: 2 };
    if (due.type === 'stall') return { type: 'stall', seat: due.seat };
    if (due.type !== 'bot') return { type: 'time' };
    const { seat, level } = due;
    const { play, entropy } = this.#state;
    const view = this.game.view(play);
    const advice = await this.venue
      .advise?.({ game: this.game.id, view, seat, level })
      .catch((error: unknown) => this.venue.report(error));
    return {
      type: 'move',
      seat,
      move: advice ?? this.game.botMove(view, seat, level, chanceOf(this.secret, entropy)),
    };
  }
}
