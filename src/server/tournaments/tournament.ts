import { randomInt } from 'node:crypto';
import { CODE_LENGTH } from '../../protocol/code.ts';
import type { Receipt } from '../../table/action.ts';
import { isRefusal, refuse, type Refusal } from '../../table/refusal.ts';
import { digest } from '../../table/secret.ts';
import type { TableView } from '../../table/view.ts';
import type { TournamentCommand } from '../../tournament/action.ts';
import { advance } from '../../tournament/advance.ts';
import { decide, type Actor, type Proposal, type Room } from '../../tournament/decide.ts';
import type { TournamentEvent } from '../../tournament/event.ts';
import { roundInPlay, type TournamentState } from '../../tournament/state.ts';
import { viewOf, type TournamentView } from '../../tournament/view.ts';
import { randomCode } from '../store/random-code.ts';
import { EVENTS_PER_PAGE } from '../tables/log.ts';
import type { Services } from '../tables/services.ts';
import { Attendance } from './attendance.ts';
import { openTables, tournamentWriteOf } from './writes.ts';
import { Queue } from '../../table/queue.ts';

/** `boards` has the first views of the tables that this server has just opened. */
type Listener = (boards: readonly TableView[]) => void;

/** Null where there is nothing to log any more. */
type Propose = (state: TournamentState, room: Room) => (Proposal & { id?: string }) | Refusal | null;

/** This server's copy of a tournament. Like a table, it takes one thing at a time, and stores it before it is shown. */
export class Tournament {
  readonly attendance: Attendance;
  #state!: TournamentState;
  #view: TournamentView | null = null;
  readonly #queue = new Queue();
  #isGone = false;
  readonly #listeners = new Set<Listener>();
  /** The event that each command became, by its id. */
  readonly #played = new Map<string, number>();

  constructor(
    readonly code: string,
    events: readonly TournamentEvent[],
    private readonly services: Services,
  ) {
    this.attendance = new Attendance(code, services.peers);
    this.#follow(events);
  }

  get state(): TournamentState {
    return this.#state;
  }

  get view(): TournamentView {
    return (this.#view ??= viewOf(this.code, this.#state));
  }

  /** It has been deleted from the store. */
  get isGone(): boolean {
    return this.#isGone;
  }

  /** Returns a function that cancels it. */
  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Rejects if storage fails. */
  async submit(actor: Actor, command: TournamentCommand): Promise<Receipt> {
    // Two devices may number their commands alike.
    const id = digest(`${actor.device}:${command.id}`).slice(0, 24);
    const receipt = await this.commit((state, room) => {
      if (this.#played.has(id)) return null;
      const proposal = decide(state, actor, command.action, room);
      return isRefusal(proposal) ? proposal : { ...proposal, id };
    });
    return isRefusal(receipt) ? receipt : { n: this.#played.get(id)! };
  }

  /** Asks `propose` again whenever another server has got in first. Rejects if storage fails. */
  commit(propose: Propose): Promise<Receipt> {
    const room: Room = {
      random: { below: (bound) => randomInt(bound) },
      isConnected: (player) => this.attendance.has(player),
      newCode: () => randomCode(CODE_LENGTH),
    };
    return this.#queue.run(async () => {
      while (!this.#isGone) {
        const proposal = propose(this.#state, room);
        if (proposal === null) return { n: this.#state.n };
        if (!isRefusal(proposal) && (await this.#store(proposal))) return { n: this.#state.n };
        // A refusal stands only if this copy is the latest.
        if (!(await this.#catchUp()) && isRefusal(proposal)) return proposal;
      }
      return refuse('no-such-tournament');
    });
  }

  /** Takes in what others have stored. Rejects if storage fails. */
  async refresh(): Promise<void> {
    await this.#queue.run(() => this.#catchUp());
  }

  /** Settles once what is under way is done. */
  async settle(): Promise<void> {
    await this.#queue.settle();
  }

  /** A round's tables are stored with its event or not at all, so none is ever opened twice. */
  async #store(proposal: Proposal): Promise<boolean> {
    const { clock, store } = this.services;
    const event = { n: this.#state.n + 1, at: clock.now(), ...proposal };
    const state = advance(this.#state, event);
    const opened = event.type === 'start-round' ? openTables(this.code, roundInPlay(state)!, event.at) : [];
    if (!(await store.tournaments.append(tournamentWriteOf(this.code, this.#state, event, state, opened))))
      return false;
    this.#adopt(
      state,
      [event],
      opened.map(({ view }) => view),
    );
    return true;
  }

  async #catchUp(): Promise<boolean> {
    const known = this.#state.n;
    for (;;) {
      const json = await this.services.store.tournaments.eventsAfter(
        this.code,
        this.#state.n,
        EVENTS_PER_PAGE,
      );
      this.#isGone = json === null;
      const events = JSON.parse(json ?? '[]') as TournamentEvent[];
      if (events.length > 0) this.#follow(events);
      if (events.length < EVENTS_PER_PAGE) return this.#state.n > known;
    }
  }

  #follow(events: readonly TournamentEvent[]): void {
    this.#adopt(events.reduce(advance, this.#state), events, []);
  }

  #adopt(state: TournamentState, events: readonly TournamentEvent[], boards: readonly TableView[]): void {
    this.#state = state;
    this.#view = null;
    for (const { id, n } of events) if (id !== undefined) this.#played.set(id, n);
    for (const listener of this.#listeners) listener(boards);
  }
}
