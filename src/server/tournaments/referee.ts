// What a tournament does by itself. Each step compares the log with the tables and makes up the difference, so any
// server may take it, at any time, and again after a kill.
import { roundRules } from '../../games/rounds.ts';
import type { TableProgress } from '../../protocol/tournament.ts';
import type { TableEvent } from '../../table/event.ts';
import type { Millis } from '../../table/game.ts';
import type { TableState } from '../../table/state.ts';
import type { Notice } from '../../table/table.ts';
import { hasEnoughPlayers, startRound } from '../../tournament/decide.ts';
import { nextStart, roundInPlay, type Round, type TournamentState } from '../../tournament/state.ts';
import { playedTable, resultOf, type PlayedTable } from '../../tournament/tables.ts';
import type { RoundListing } from '../store/tournaments/tournament-store.ts';
import { replayLog } from '../tables/log.ts';
import type { TableRegistry } from '../tables/registry.ts';
import type { Services } from '../tables/services.ts';
import { readRoundStatus, type RoundStatus } from '../tables/summary.ts';
import { Patience } from './patience.ts';
import type { Tournament } from './tournament.ts';

/** By now, the players have had the time to reach a new table. */
const ARRIVAL: Millis = 3000;
/** The number of a table's `start`. */
const JUST_STARTED = 2;

type WatchedTable = RoundListing & RoundStatus;

function noticesFor(state: TournamentState, round: Round, index: number, table: WatchedTable): Notice[] {
  const isIn = (key: number): boolean => state.entrants.some((one) => one.key === key && one.status === 'in');
  const isPaused = state.pausedBy !== null;
  const gone = round.tables[index]!.seats.filter(
    ({ key }, seat) => !table.resigned.includes(seat) && !isIn(key),
  );
  return [
    ...gone.map(({ owner }): Notice => ({ type: 'dismiss', player: owner })),
    ...(table.isPaused === isPaused ? [] : [{ type: isPaused ? 'pause' : 'resume' } as const]),
  ];
}

function progressOf({ format }: Round, table: WatchedTable | undefined): TableProgress {
  const percent = table?.phase === 'playing' ? Math.min(99, Math.floor(100 * table.progress)) : 100;
  if (!table || format !== 'tables') return { percent };
  const { scores, tieBreaks } = table;
  return { percent, scores, ...(tieBreaks && { tieBreaks }) };
}

export class Referee {
  readonly #patience = new WeakMap<Tournament, Patience>();

  constructor(
    private readonly services: Services,
    private readonly tables: TableRegistry,
  ) {}

  /** Gives the progress of the round that it found in play. Rejects if storage fails. */
  async step(tournament: Tournament): Promise<{ round: number; tables: TableProgress[] } | null> {
    await Promise.all([tournament.refresh(), tournament.attendance.refresh()]);
    const { state } = tournament;
    const round = roundInPlay(state);
    if (!round) return this.#startIfDue(tournament).then(() => null);
    const tables = await this.#read(round);
    await Promise.all(
      tables.map(
        (table, index) =>
          table?.phase === 'playing' && this.#tend(table, noticesFor(state, round, index, table)),
      ),
    );
    const unfinished = tables.flatMap((table) => (table?.phase === 'playing' ? table : []));
    if (round.phase === 'ending' || this.#areDeserted(tournament, round, unfinished)) {
      await Promise.all(unfinished.map((table) => this.#tend(table, [{ type: 'stop' }])));
      await this.#score(tournament, round);
    }
    return { round: round.key, tables: tables.map((table) => progressOf(round, table)) };
  }

  /** With too few to play, it pauses until they are back. */
  async #startIfDue(tournament: Tournament): Promise<void> {
    await tournament.commit((state, room) => {
      if (state.pausedBy === 'itself') return hasEnoughPlayers(state, room) ? { type: 'resume' } : null;
      const [start, now] = [nextStart(state), this.services.clock.now()];
      // A rest that has yet to begin means that the clock has been set back.
      if (start === null || (start > now && state.restingSince < now + ARRIVAL)) return null;
      return hasEnoughPlayers(state, room) ? startRound(state, room) : { type: 'pause' };
    });
  }

  /** In the round's order, with undefined for a table that has been deleted. */
  async #read({ tables }: Round): Promise<(WatchedTable | undefined)[]> {
    const listings = await this.services.store.tournaments.tables(tables.map(({ code }) => code));
    const byCode = new Map(
      listings.map((listing) => [listing.code, { ...listing, ...readRoundStatus(listing) }]),
    );
    return tables.map(({ code }) => byCode.get(code));
  }

  /** A table that nobody has reached is loaded too, so that it finds its players away. */
  async #tend({ code, n, updated_at }: WatchedTable, notices: readonly Notice[]): Promise<void> {
    const isUnvisited = n === JUST_STARTED && this.services.clock.now() - updated_at > ARRIVAL;
    if (notices.length === 0 && !(isUnvisited && !this.tables.peek(code))) return;
    const loaded = await this.tables.load(code);
    for (const notice of notices) await loaded?.table.notify(notice);
  }

  #areDeserted(tournament: Tournament, round: Round, tables: readonly WatchedTable[]): boolean {
    const now = this.services.clock.now();
    const patience = this.#patience.get(tournament) ?? new Patience();
    this.#patience.set(tournament, patience);
    const players = round.tables.flatMap(({ seats }) => seats);
    patience.note(
      players.filter(({ owner }) => tournament.attendance.has(owner)).length / players.length,
      now,
    );
    return tables.every((table) => patience.isSpent(table, table.updated_at, now));
  }

  /** One table at a time, so that other work gets its turn. If one could not be stopped, the next step tries again. */
  async #score(tournament: Tournament, round: Round): Promise<void> {
    const played: (PlayedTable | null)[] = [];
    for (const { code } of round.tables) {
      const [events, states]: [TableEvent[], TableState[]] = [[], []];
      await replayLog(this.services, roundRules(round)!.game, code, (event, state) => {
        events.push(event);
        states.push(state);
      });
      const table = events.length > 0 ? playedTable(round, events, states) : null;
      if (table && table.end.phase !== 'over') return;
      played.push(table);
    }
    await tournament.commit((state, room) =>
      roundInPlay(state)?.key === round.key
        ? { type: 'score-round', round: round.key, ...resultOf(round, played, room) }
        : null,
    );
  }
}
