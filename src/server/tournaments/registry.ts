import type { Activity } from '../../protocol/tournament.ts';
import type { Millis } from '../../table/game.ts';
import type { TournamentEvent } from '../../tournament/event.ts';
import { roundInPlay } from '../../tournament/state.ts';
import type { TableRegistry } from '../tables/registry.ts';
import type { Services } from '../tables/services.ts';
import { SharedReads } from '../tables/shared-reads.ts';
import { Referee } from './referee.ts';
import { Tournament } from './tournament.ts';

/** A tournament with no socket leaves memory once nobody has asked for it for this long. */
const IDLE: Millis = 15_000;

export interface LoadedTournament {
  readonly tournament: Tournament;
  /** As the referee last found it. */
  activity: Activity;
  requestedAt: Millis;
  /** The referee's step that is under way. */
  step: Promise<void> | null;
}

/** The tournaments that are in this server's memory. */
export class TournamentRegistry {
  readonly #loaded = new Map<string, LoadedTournament>();
  readonly #reads = new SharedReads((code) => this.#read(code));
  readonly #referee: Referee;

  constructor(
    private readonly services: Services,
    tables: TableRegistry,
  ) {
    this.#referee = new Referee(services, tables);
  }

  /** From memory, or else from the store. Null if there is no such tournament. Rejects if storage fails. */
  async load(code: string): Promise<LoadedTournament | null> {
    const loaded = this.#loaded.get(code) ?? (await this.#reads.read(code));
    if (loaded) loaded.requestedAt = this.services.clock.now();
    return loaded;
  }

  /** Has the referee look at those that people are following here, and lets the others leave memory. */
  stepFollowed(): void {
    for (const [code, loaded] of this.#loaded) {
      const { tournament, requestedAt, step } = loaded;
      const isIdle = tournament.attendance.isEmptyHere && this.services.clock.now() - requestedAt > IDLE;
      if (tournament.isGone || (isIdle && !step)) this.#loaded.delete(code);
      else if (!tournament.attendance.isEmptyHere) void this.#step(loaded);
    }
  }

  /** The same for those that have something to do, though nobody may be following them. Rejects if storage fails. */
  async stepDue(): Promise<void> {
    const { store, clock, report } = this.services;
    for (const code of await store.tournaments.due(clock.now())) {
      const loaded = await this.load(code).catch((error: unknown) => report(error, code));
      if (loaded?.tournament.attendance.isEmptyHere) await this.#step(loaded);
    }
  }

  /** Settles once what was under way is stored or refused. */
  async settle(): Promise<void> {
    await this.#reads.settle();
    for (const { step, tournament } of this.#loaded.values()) await Promise.all([step, tournament.settle()]);
  }

  #step(loaded: LoadedTournament): Promise<void> {
    const { tournament } = loaded;
    return (loaded.step ??= this.#referee
      .step(tournament)
      .then((found) => {
        const { state, attendance } = tournament;
        const progress = found?.round === roundInPlay(state)?.key ? found : null;
        const offline = state.entrants.filter(
          ({ status, owner }) => status === 'in' && !attendance.has(owner),
        );
        loaded.activity = { round: null, tables: [], ...progress, offline: offline.map(({ key }) => key) };
      })
      .catch((error: unknown) => this.services.report(error, tournament.code))
      .finally(() => (loaded.step = null)));
  }

  async #read(code: string): Promise<LoadedTournament | null> {
    const json = await this.services.store.tournaments.eventsAfter(code, 0, 1);
    if (json === null) return null;
    const tournament = new Tournament(code, JSON.parse(json) as TournamentEvent[], this.services);
    // The rest of the log comes a page at a time.
    await tournament.refresh();
    const loaded = {
      tournament,
      activity: { round: null, tables: [], offline: [] },
      requestedAt: this.services.clock.now(),
      step: null,
    };
    this.#loaded.set(code, loaded);
    return loaded;
  }
}
