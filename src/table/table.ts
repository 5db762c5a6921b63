import type { Action, Command, PlayerId, Receipt } from './action.ts';
import { stateAfter } from './advance.ts';
import { decide, type Decision, type Proposal } from './decide.ts';
import { nextDue, type Due } from './due.ts';
import type { EventBody, Header, TableEvent } from './event.ts';
import type { BotLevel, Game, Millis, Seat } from './game.ts';
import { tallyOf, whyNoRoom } from './log-limits.ts';
import { isAheadOf, OutageDetector } from './outage.ts';
import { nearestBot, peoplesRating } from './rating.ts';
import { isRefusal, refuse, type Refusal } from './refusal.ts';
import { hasSeatOptions } from './seat-options.ts';
import { chanceOf } from './secret.ts';
import { ownersOf, seatOf, type TableState } from './state.ts';
import { viewOf, type TableView } from './view.ts';
import { Queue } from './queue.ts';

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
  /** How late a deadline may be found before that counts as an outage, if not the usual few seconds. */
  readonly maxOverdue?: Millis;
  now(): Millis;
  /** Returns a function that cancels it. */
  schedule(callback: () => void, delay: Millis): () => void;
  /** Settles once the event is safely stored: false if its number is already taken. Rejects if storage fails. */
  append(decision: Decision, wakeAt: Millis | null, before: TableState): Promise<boolean>;
  /** Events that someone else has stored. */
  eventsAfter(n: number): Promise<readonly TableEvent[]>;
  /** Called with each new view, once it is stored. `isOwn` is false where someone else stored it. */
  publish(view: TableView, isOwn: boolean): void;
  /** A better move than the game's quick bot finds, or undefined. */
  advise?(question: BotQuestion): Promise<unknown>;
  /** Since when the moves of one of these players could not reach the table, or null if all could until that time. */
  cutOffSince?(players: readonly PlayerId[], until: Millis): Promise<Millis | null>;
  /** Since when the venue itself had stopped running, if it has only now woken up. */
  frozenSince?(): Millis | null;
  report(error: unknown): void;
}

/** A player who has several ids. Which one acts is settled with the command, on the latest state. */
export interface Sender {
  /** Each of the player's ids, with the id that the command has in the log if that one acts. */
  readonly commandIds: ReadonlyMap<PlayerId, string>;
  idAt(state: TableState, action: Action): PlayerId;
}

export type Notice = Extract<
  EventBody,
  { type: 'away' | 'here' | 'rematch' | 'pause' | 'resume' | 'stop' | 'dismiss' }
>;

/** Runs one game: takes commands one at a time, stores each before showing it, and acts when something is due. */
export class Table {
  #state: TableState;
  #due: Due | null;
  readonly #queue = new Queue();
  #cancelTimer: (() => void) | null = null;
  #closed = false;
  readonly #outages: OutageDetector;
  /** The event that each player's commands became, by their ids. */
  readonly #played = new Map<PlayerId, Map<string, number>>();
  readonly #tallies = new Map<string, number>();

  /** A venue that has replayed the events already gives the `state` after them. */
  constructor(
    readonly game: Game,
    readonly header: Header,
    private readonly secret: string,
    events: readonly TableEvent[],
    private readonly venue: Venue,
    state = stateAfter(game, null, events),
  ) {
    this.#outages = new OutageDetector(game, venue.maxOverdue);
    this.#state = state;
    this.#due = this.#dueAfter(this.#state);
    events.forEach((event) => this.#remember(event));
    this.#start();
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
  submit(from: PlayerId | Sender, command: Command, lag: Millis = 0): Promise<Receipt> {
    const { seen, action } = command;
    const { maxLag } = this.venue;
    const credit = this.game.simultaneous ? Math.round(Math.min(lag, maxLag)) : 0;
    const sender: Sender =
      typeof from === 'string' ? { commandIds: new Map([[from, command.id]]), idAt: () => from } : from;
    return this.#commit((state) => {
      for (const [own, id] of sender.commandIds) {
        const n = this.#played.get(own)?.get(id);
        if (n !== undefined) return { n };
      }
      const by = sender.idAt(state, action);
      const id = sender.commandIds.get(by)!;
      if (action.type === 'start') return { by, id, type: 'start', maxLag };
      const isOutdated = seen !== undefined && seen < state.lastMove;
      // Options given seat by seat would go to the wrong players.
      if (
        action.type === 'configure' &&
        state.phase === 'lobby' &&
        isOutdated &&
        hasSeatOptions(this.game, action.options)
      )
        return refuse('stale');
      if (action.type !== 'move') return { by, id, ...action };
      const isStale = !this.game.simultaneous && isOutdated;
      return isStale ? refuse('stale') : { by, id, ...action, ...(credit > 0 && { lag: credit }) };
    });
  }

  /** Logs what only the venue can know. A notice that changes nothing is refused. */
  notify(notice: Notice): Promise<Receipt> {
    return this.#commit(() => notice);
  }

  /** To be called when the players may have been cut off, since that time. It gives back whatever they lost. */
  async reportInterruption(since: Millis): Promise<void> {
    if (this.#outages.losesTime(this.#state, this.#due)) await this.#commit(() => this.#outage(since));
  }

  /** To be called when a player is heard from. After an outage, a race runs on as soon as they all have been. */
  async reportContact(player: PlayerId): Promise<void> {
    if (!this.game.simultaneous || seatOf(this.#state, player) < 0) return;
    this.#outages.noteContact(player, this.venue.now());
    await this.#commit((state) =>
      this.#outages.waitsForNobody(state, this.venue.now()) ? { type: 'reconnected' } : { n: state.n },
    );
  }

  /** Takes in what others have stored. Rejects if storage fails. */
  async refresh(): Promise<void> {
    await this.#queue.run(() => this.#catchUp());
  }

  /** Takes in an event that someone else has stored, and any before it. Rejects if storage fails. */
  async receive(event: TableEvent): Promise<void> {
    await this.#queue.run(async () => {
      if (event.n === this.#state.n + 1) this.#follow([event]);
      else if (event.n > this.#state.n) await this.#catchUp();
    });
  }

  /** Stops acting by itself, and settles once what is under way is done. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#cancelTimer?.();
    await this.#queue.settle();
  }

  #commit(propose: (state: TableState) => Proposal | Receipt): Promise<Receipt> {
    // A race is timed from when a move arrives, however long it then waits for storage.
    let at = this.venue.now();
    const frozenSince = this.venue.frozenSince?.() ?? null;
    if (frozenSince !== null && this.#outages.losesTime(this.#state, this.#due))
      this.#outages.suspect(frozenSince);
    return this.#queue.run(async () => {
      try {
        for (;;) {
          const asked = propose(this.#state);
          if ('n' in asked) return asked;
          const proposal = isRefusal(asked) ? asked : (whyNoRoom(this.#state, asked, this.#tallies) ?? asked);
          const isOutageFirst =
            !isRefusal(proposal) &&
            proposal.type !== 'outage' &&
            this.#outages.isOwed(this.#state, this.#due, at);
          const next: Proposal | Refusal = isOutageFirst
            ? this.#outage(this.#outages.suspectedSince ?? (await this.#cutOffSince(at)))
            : proposal;
          const decision = isRefusal(next) ? next : decide(this.game, this.secret, this.#state, next, at);
          const endsRace = !isRefusal(decision) && this.#outages.endsRace(decision.event);
          const cutOffSince = endsRace ? await this.#cutOffSince(at) : null;
          if (isRefusal(decision)) {
            // The refusal stands only if this copy of the table is the latest.
            if (!(await this.#catchUp())) return decision;
          } else if (cutOffSince !== null) {
            this.#outages.suspect(cutOffSince);
            // The answer may have taken a while, and the time to reconnect counts from the outage.
            at = this.venue.now();
          } else if (!(await this.#store(decision))) {
            if (!(await this.#catchUp())) throw new Error(`Event ${decision.event.n} is taken, yet missing.`);
          } else if (!isOutageFirst) {
            return { n: decision.event.n };
          }
        }
      } catch (error) {
        this.#outages.suspect(at);
        this.venue.report(error);
        return refuse('storage-failed');
      }
    });
  }

  /** Whatever fell due and did not happen shows that the table had stopped by then. */
  #outage(since: Millis | null): Proposal {
    return { type: 'outage', ...(since !== null && { since: Math.min(since, this.#due?.at ?? since) }) };
  }

  async #cutOffSince(until: Millis): Promise<Millis | null> {
    return this.venue.cutOffSince?.(ownersOf(this.#state), until) ?? null;
  }

  async #store(decision: Decision): Promise<boolean> {
    const due = this.#dueAfter(decision.state);
    if (!(await this.venue.append(decision, due?.at ?? null, this.#state))) return false;
    this.#outages.noteStored([decision.event], true);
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
    this.#outages.noteStored(events, false);
    this.#adopt(state, this.#dueAfter(state), false);
  }

  #adopt(state: TableState, due: Due | null, isOwn: boolean): void {
    this.#state = state;
    this.#due = due;
    // Two copies whose clocks disagree would correct each other for ever.
    if (isOwn) this.#start();
    else this.#setTimer();
    this.venue.publish(this.view(), isOwn);
  }

  #remember(event: TableEvent): void {
    const { by, id, n } = event;
    const tally = tallyOf(event);
    if (tally !== null) this.#tallies.set(tally, (this.#tallies.get(tally) ?? 0) + 1);
    if (by === undefined || id === undefined) return;
    this.#played.set(by, (this.#played.get(by) ?? new Map<string, number>()).set(id, n));
  }

  #dueAfter(state: TableState): Due | null {
    return nextDue(this.game, state, chanceOf(this.secret, state.entropy));
  }

  /** Sets the timer, and does not wait for a wall clock that has been set back. */
  #start(): void {
    const now = this.venue.now();
    if (this.#due && isAheadOf(this.#state, now)) this.#due = { ...this.#due, at: now };
    this.#setTimer();
  }

  #setTimer(atLeast: Millis = 0): void {
    this.#cancelTimer?.();
    const due = this.#due;
    if (due === null || this.#closed) return;
    this.#cancelTimer = this.venue.schedule(
      () => void this.#act(due),
      Math.max(atLeast, due.at - this.venue.now()),
    );
  }

  async #act(due: Due): Promise<void> {
    // Timers may fire a moment early.
    if (this.venue.now() < due.at) return this.#setTimer(1);
    const proposal = await this.#proposalFor(due);
    if (this.#closed) return;
    const receipt = await this.#commit((state) => (this.#due === due ? proposal : { n: state.n }));
    if (isRefusal(receipt) && this.#due === due) {
      if (receipt.refused !== 'storage-failed')
        this.venue.report(new Error(`${due.type}: ${receipt.refused}`));
      this.#setTimer(RETRY);
    }
  }

  async #proposalFor(due: Due): Promise<Proposal> {
    if (due.type === 'start') return { type: 'start', maxLag: this.venue.maxLag };
    if (due.type === 'add-bot')
      return { type: 'add-bot', level: nearestBot(this.game, peoplesRating(this.#state.occupants)) };
    if (due.type === 'stall') return { type: 'stall', seat: due.seat };
    if (due.type !== 'bot') return { type: 'time' };
    const { seat, level, move } = due;
    if (move !== undefined) return { type: 'move', seat, move };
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
