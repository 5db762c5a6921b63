import type { PlayerId } from '../table/action.ts';
import type { Millis } from '../table/game.ts';
import type { Look } from '../table/look.ts';
import type { Handicap } from '../table/round-rules.ts';
import type { RoundResult } from './event.ts';
import type { PlannedRound } from './programme.ts';

export interface Entrant {
  readonly key: number;
  readonly owner: PlayerId;
  readonly name: string;
  readonly look?: Look;
  readonly status: 'in' | 'left' | 'removed';
  readonly handicap: Handicap;
  /** The organiser has chosen the name, so the player cannot change it back. */
  readonly isRenamed: boolean;
  readonly joins: number;
  /** They have been given a seat, and so stay in the standings if they leave. */
  readonly hasSat: boolean;
  /** They were gone at the end of their last game, and get no seat until they are connected again. */
  readonly isMissing: boolean;
}

/** `seats` holds the players as they were when the round began. */
export interface RoundTable {
  readonly code: string;
  readonly seats: readonly Entrant[];
}

export interface Round extends PlannedRound {
  readonly key: number;
  /** It is `ending` from when the organiser has cut it short, until it is scored. */
  readonly phase: 'waiting' | 'playing' | 'ending' | 'over';
  readonly tables: readonly RoundTable[];
  /** `points` goes table by table, and seat by seat. */
  readonly result: (RoundResult & { readonly points: readonly (readonly number[])[] }) | null;
}

/** Everything that a tournament's log amounts to. */
export interface TournamentState {
  readonly n: number;
  /** The time of the last event. */
  readonly changedAt: Millis;
  readonly organiser: PlayerId;
  readonly startAt: number | null;
  readonly pause: number | null;
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly Round[];
  /** It pauses itself while too few are there for a round that is due. */
  readonly pausedBy: 'organiser' | 'itself' | null;
  readonly isClosed: boolean;
  /** When the wait for the next round began. */
  readonly restingSince: Millis;
}

export type Phase = 'lobby' | 'playing' | 'over';

export function phaseOf({ rounds }: TournamentState): Phase {
  if (rounds.every(({ phase }) => phase === 'waiting')) return 'lobby';
  return rounds.every(({ phase }) => phase === 'over') ? 'over' : 'playing';
}

export const roundInPlay = <R extends Pick<Round, 'phase'>>({
  rounds,
}: {
  rounds: readonly R[];
}): R | undefined => rounds.find(({ phase }) => phase === 'playing' || phase === 'ending');

/** Undefined while another is in play. */
export function roundToStart({ rounds }: TournamentState): Round | undefined {
  const next = rounds.find(({ phase }) => phase !== 'over');
  return next?.phase === 'waiting' ? next : undefined;
}

/** Whether the player is in the standings. */
export const isListed = ({ status, hasSat }: Entrant): boolean =>
  status === 'in' || (status === 'left' && hasSat);

const PRECEDENCE = ['in', 'removed', 'left'];

/** The place of a player who has these ids. They have two if they joined twice, on devices that were then linked. */
export function entrantOf({ entrants }: TournamentState, ids: readonly PlayerId[]): Entrant | undefined {
  const own = entrants.filter(({ owner }) => ids.includes(owner));
  return own.sort((a, b) => PRECEDENCE.indexOf(a.status) - PRECEDENCE.indexOf(b.status))[0];
}

/** When the next round starts by itself. */
export function nextStart(state: TournamentState): Millis | null {
  const { pausedBy, startAt, pause, entrants, restingSince } = state;
  if (pausedBy || !roundToStart(state)) return null;
  if (phaseOf(state) !== 'lobby') return pause === null ? null : restingSince + 1000 * pause;
  const isGathered = entrants.filter(({ status }) => status === 'in').length >= (startAt ?? Infinity);
  return isGathered ? restingSince : null;
}

/** The organiser, and everyone in the standings. */
export const peopleIn = ({ organiser, entrants }: TournamentState): Set<PlayerId> =>
  new Set([organiser, ...entrants.filter(isListed).map(({ owner }) => owner)]);
