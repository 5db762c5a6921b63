// Turns a tournament's event into what the store writes for it.
import { roundRules } from '../../games/rounds.ts';
import type { TournamentSummary } from '../../protocol/tournament.ts';
import type { PlayerId } from '../../table/action.ts';
import { decide, openTable, type Decision } from '../../table/decide.ts';
import { nextDue } from '../../table/due.ts';
import type { Millis } from '../../table/game.ts';
import { isRefusal, type Refusal } from '../../table/refusal.ts';
import { chanceOf, digest } from '../../table/secret.ts';
import { ownersOf } from '../../table/state.ts';
import { viewOf, type TableView } from '../../table/view.ts';
import type { TournamentEvent } from '../../tournament/event.ts';
import { standingsOf } from '../../tournament/standings.ts';
import {
  isListed,
  nextStart,
  peopleIn,
  phaseOf,
  roundInPlay,
  type Round,
  type TournamentState,
} from '../../tournament/state.ts';
import { tableSetup } from '../../tournament/tables.ts';
import { MAX_LAG } from '../limits/limits.ts';
import type { StartedTable, TournamentWrite } from '../store/tournaments/tournament-store.ts';
import { summaryOf as tableSummaryOf } from '../tables/summary.ts';
import { newSecret } from '../tables/writes.ts';

const LEADERS = 3;

interface OpenedTable {
  readonly write: StartedTable;
  readonly view: TableView;
}

function granted(decision: Decision | Refusal): Decision {
  if (isRefusal(decision)) throw new Error(`A round's table is refused: ${decision.refused}.`);
  return decision;
}

/** Each is begun at once. In duplicate they share one secret, and nobody stirs it, so they share their dice or cards. */
export function openTables(tournament: string, round: Round, at: Millis): OpenedTable[] {
  const { game } = roundRules(round)!;
  const isDuplicate = round.format === 'duplicate';
  const committed = (): [secret: string, commitment: string] => {
    const secret = newSecret();
    return [secret, digest(secret)];
  };
  const shared = isDuplicate ? committed() : null;
  return round.tables.map((table) => {
    const [secret, commitment] = shared ?? committed();
    const opened = granted(openTable(game, tableSetup(tournament, round, table), at));
    const { event, state } = granted(
      decide(game, secret, opened.state, { type: 'start', maxLag: MAX_LAG }, at),
    );
    const write: StartedTable = {
      code: table.code,
      game: game.id,
      secret,
      is_sealed: isDuplicate ? 1 : 0,
      wake_at: nextDue(game, state, chanceOf(secret, state.entropy))?.at ?? null,
      updated_at: at,
      summary: tableSummaryOf(game, state),
      events: [JSON.stringify(opened.event), JSON.stringify(event)],
      owners: ownersOf(state),
    };
    return { write, view: viewOf(game, { game: game.id, code: table.code, commitment }, state) };
  });
}

function summaryOf(state: TournamentState): Omit<TournamentSummary, 'code' | 'phase' | 'updatedAt'> {
  const best = state.rounds.some(({ result }) => result) ? standingsOf(state).slice(0, LEADERS) : [];
  return {
    games: state.rounds.map(({ game }) => game),
    players: state.entrants.filter(isListed).length,
    leaders: best.map(({ entrant: { name, look }, rank }) => ({ name, look, rank })),
  };
}

const without = <T>(all: Set<T>, some: Set<T>): T[] => [...all].filter((one) => !some.has(one));

/** A round needs watching for as long as it runs. A paused one has nothing to do until someone is back. */
function wakeAt(state: TournamentState, now: Millis): Millis | null {
  const round = roundInPlay(state);
  if (!round) return nextStart(state);
  return state.pausedBy && round.phase === 'playing' ? null : now;
}

export function tournamentWriteOf(
  code: string,
  before: TournamentState | null,
  event: TournamentEvent,
  state: TournamentState,
  opened: readonly OpenedTable[] = [],
): TournamentWrite {
  const [were, are] = [before ? peopleIn(before) : new Set<PlayerId>(), peopleIn(state)];
  const scored = event.type === 'score-round' ? roundInPlay(before!) : undefined;
  return {
    code,
    n: event.n,
    phase: phaseOf(state),
    wake_at: wakeAt(state, event.at),
    updated_at: event.at,
    summary: JSON.stringify(summaryOf(state)),
    body: JSON.stringify(event),
    arrivals: without(are, were),
    departures: without(were, are),
    opens: opened.map(({ write }) => write),
    unseals: scored?.format === 'duplicate' ? scored.tables.map((table) => table.code) : [],
  };
}
