import type { Millis } from '../table/game.ts';
import type { Look } from '../table/look.ts';
import type { Format, Handicap, Mark } from '../table/round-rules.ts';
import { rounded, standingsOf } from './standings.ts';
import { nextStart, phaseOf, type Phase, type Round, type TournamentState } from './state.ts';

export interface PlayerView {
  readonly key: number;
  readonly name: string;
  readonly look?: Look;
  readonly points: number;
  readonly rank: number;
  /** The rank before the latest round that is over. Absent until two are. */
  readonly before?: number;
  /** The rounds in which they beat every rival. It is the first tie-break. */
  readonly wins: number;
  /** Absent for none. */
  readonly handicap?: Handicap;
  /** They have left, and keep their points. */
  readonly left?: true;
}

export interface RoundView {
  readonly key: number;
  readonly game: string;
  readonly format: Format;
  readonly options: unknown;
  readonly phase: Round['phase'];
  /** Their codes. */
  readonly tables: readonly string[];
  /** The players' keys. This, `marks` and `points` go table by table, and seat by seat. */
  readonly seats: readonly (readonly number[])[];
  /** Once it is over. Null for a player who gave up, or never came. */
  readonly marks?: readonly (readonly (Mark | null)[])[];
  readonly points?: readonly (readonly number[])[];
  /** Once a duplicate round is over, where the room was most divided: a `SplitRoll` or a `SplitCard`. */
  readonly highlight?: unknown;
}

/** A tournament as everyone sees it. It names no player's id. */
export interface TournamentView {
  readonly code: string;
  /** The number of the last event. */
  readonly n: number;
  /** Its time, which tells it from an event of the same number after a restored backup. Absent from older servers. */
  readonly changedAt?: Millis;
  readonly phase: Phase;
  readonly paused: boolean;
  /** Nobody new may join. */
  readonly closed: boolean;
  readonly startAt: number | null;
  readonly pause: number | null;
  /** When the next round starts by itself, on the server's clock. */
  readonly nextAt: Millis | null;
  /** The best first. Before any round is over, they are in the order of their arrival. */
  readonly standings: readonly PlayerView[];
  readonly rounds: readonly RoundView[];
}

function roundView({ key, game, format, options, phase, tables, result }: Round): RoundView {
  return {
    key,
    game,
    format,
    options,
    phase,
    tables: tables.map(({ code }) => code),
    seats: tables.map(({ seats }) => seats.map((player) => player.key)),
    ...(result && {
      marks: result.marks,
      points: result.points.map((table) => table.map(rounded)),
      highlight: result.highlight,
    }),
  };
}

export function viewOf(code: string, state: TournamentState): TournamentView {
  const { n, pausedBy, isClosed, startAt, pause, rounds } = state;
  const over = rounds.filter(({ result }) => result).length;
  const before = new Map(
    over > 1 ? standingsOf(state, over - 1).map(({ entrant, rank }) => [entrant, rank]) : [],
  );
  const standings = standingsOf(state).map(({ entrant, points, rank, wins }): PlayerView => {
    const { key, name, look, handicap, status } = entrant;
    return {
      key,
      name,
      ...(look && { look }),
      points,
      rank,
      ...(before.has(entrant) && { before: before.get(entrant) }),
      wins,
      ...(handicap > 0 && { handicap }),
      ...(status === 'left' && { left: true }),
    };
  });
  return {
    code,
    n,
    changedAt: state.changedAt,
    phase: phaseOf(state),
    paused: pausedBy !== null,
    closed: isClosed,
    startAt,
    pause,
    nextAt: nextStart(state),
    standings,
    rounds: rounds.map(roundView),
  };
}
