// Several players racing under one sand timer, as both boxes play it.
import type { Millis, Seat } from '../../table/game.ts';
import { refuse, type Refusal } from '../../table/refusal.ts';
import type { Placement } from './card.ts';
import type { RaceMove } from './move.ts';
import type { PieceId } from './pieces.ts';
import { maxCreditAfter, race, type Attempt, type RacerRefusal } from './racer.ts';

export const COUNTDOWN: Millis = 2400;
/** Without a timer, what the others get after the first finisher. */
const LAST_CALL: Millis = 20_000;

export interface Sand {
  readonly from: Millis;
  /** Null while nothing limits the time. */
  readonly until: Millis | null;
}

/** One seat's part in a race. */
export interface Racer extends Attempt {
  readonly gaveUpAt: Millis | null;
}

/** A racer without their solution. */
export interface PublicRacer extends Pick<Racer, 'puzzle' | 'held' | 'placed' | 'lockedUntil' | 'gaveUpAt'> {
  readonly finishedAt: Millis | null;
}

/** How long a seat took, and its solution. */
export interface Solved {
  readonly time: Millis;
  readonly placements: readonly Placement[];
}

export function publicRacer({ puzzle, held, placed, lockedUntil, finish, gaveUpAt }: Racer): PublicRacer {
  return { puzzle, held, placed, lockedUntil, finishedAt: finish?.at ?? null, gaveUpAt };
}

export const isAtWork = ({ finish, gaveUpAt }: Racer): boolean => finish === null && gaveUpAt === null;

/** The table waits past the sand for a solution that is still on its way from a distant player. */
export const closingTime = ({ sand, maxLag }: { sand: Sand | null; maxLag: Millis }): Millis =>
  (sand?.until ?? Infinity) + maxLag;

/** With no timer, the sand starts at the first finish. A claim that comes later may have been made earlier. */
export const lastCall = (sand: Sand, finishedAt: Millis): Sand =>
  (sand.until ?? Infinity) <= finishedAt + LAST_CALL
    ? sand
    : { from: finishedAt, until: finishedAt + LAST_CALL };

export function racerAfter<T extends Racer>(
  racer: T,
  { move, at, lag }: { move: RaceMove | { type: 'give-up' }; at: Millis; lag: Millis },
  maxLag: Millis,
  isInMiddle: (piece: PieceId) => boolean,
): T | Refusal<RacerRefusal> {
  if (!isAtWork(racer)) return refuse('already-finished');
  if (move.type === 'give-up') return { ...racer, gaveUpAt: at };
  // The card reached the player half a round trip late, and so does their answer reach the table.
  return race(racer, move, at - (move.type === 'claim' ? Math.min(lag, maxLag) : 0), isInMiddle);
}

/** Null for a racer who had not finished when the sand ran out. */
export const solvedBy = ({ finish }: Racer, since: Millis, sand: Sand | null): Solved | null =>
  finish && finish.at <= (sand?.until ?? Infinity)
    ? { time: Math.max(0, finish.at - since), placements: finish.placements }
    : null;

/** The seats that have a time, the quickest first. A dead heat goes to the seat nearest the starter, clockwise. */
export function finishOrder(times: readonly (Millis | null)[], starter: Seat): Seat[] {
  const order = times.map((_, i) => (starter + i) % times.length).filter((seat) => times[seat] !== null);
  return order.sort((a, b) => times[a]! - times[b]!);
}

/** With no sand running, whoever has given up would wait for ever for a player who has gone. */
export function waitingInRace(
  racers: readonly Racer[],
  sand: Sand | null,
): { seats: Seat[]; since: Millis } | null {
  const gaveUp = racers.flatMap(({ gaveUpAt }) => gaveUpAt ?? []);
  if (sand?.until !== null || gaveUp.length === 0) return null;
  return {
    seats: racers.flatMap((racer, seat) => (isAtWork(racer) ? seat : [])),
    since: Math.max(...gaveUp),
  };
}

/** What the states of both boxes say of a race. */
interface RaceState {
  readonly round:
    | { readonly phase: 'racing'; readonly since: Millis; readonly racers: readonly Racer[] }
    | { readonly phase: string; readonly racers?: undefined };
}

export const maxCredit = ({ round }: RaceState, at: Millis): Millis =>
  round.racers ? maxCreditAfter(at - round.since) : 0;

/** A solution is hidden until its race ends. */
export const isSealed = ({ round }: RaceState): boolean =>
  round.racers?.some(({ finish }) => finish) ?? false;

/** What the views of both boxes say of a race. */
export interface RaceView {
  readonly round:
    | { readonly phase: 'racing'; readonly since: Millis; readonly racers: readonly PublicRacer[] }
    | { readonly phase: string; readonly racers?: undefined };
  readonly sand: Sand | null;
}

/** Undefined between races. */
export const racerAt = ({ round }: RaceView, seat: Seat): PublicRacer | undefined => round.racers?.[seat];

export const hasFinished = (view: RaceView, seat: Seat): boolean =>
  typeof racerAt(view, seat)?.finishedAt === 'number';

export const hasGivenUp = (view: RaceView, seat: Seat): boolean =>
  typeof racerAt(view, seat)?.gaveUpAt === 'number';

/** The seat's card is turned over, and neither solved nor given up. */
export const isRacing = (view: RaceView, seat: Seat): boolean =>
  view.round.phase === 'racing' && !hasFinished(view, seat) && !hasGivenUp(view, seat);

/** With no sand, a bot solves every card in the end. So once a rival has given up, a stand-in does too, and wins no card by waiting. */
export function standInMove(view: RaceView, seat: Seat): { type: 'give-up' } | undefined {
  const hasRivalGivenUp = view.round.racers?.some(({ gaveUpAt }) => gaveUpAt !== null);
  return view.sand?.until === null && hasRivalGivenUp && isRacing(view, seat)
    ? { type: 'give-up' }
    : undefined;
}
