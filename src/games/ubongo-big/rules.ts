// A game of the big box, from phase to phase. `racing.ts` and `taking.ts` have the two halves of a round.
import type { Happening, Millis, Seat, Start } from '../../table/game.ts';
import { refuse, type Refusal } from '../../table/refusal.ts';
import { closingTime, COUNTDOWN, waitingInRace } from '../ubongo/race.ts';
import type { RacerRefusal } from '../ubongo/racer.ts';
import { FULL_BAG } from './bag.ts';
import type { BigMove, BigOutcome } from './move.ts';
import { ROUNDS, type BigOptions } from './options.ts';
import { closeRace, raceMove, startRace } from './racing.ts';
import { areFullRows, type Rows } from './rows.ts';
import type { BigRound, BigState, BigView } from './state.ts';
import { takeGems, type TakingRefusal } from './taking.ts';

type BigRefusal = RacerRefusal | TakingRefusal | 'not-racing';

type Next = BigState | Refusal<BigRefusal>;

const countdownFrom = (at: Millis): BigRound => ({ phase: 'ready', revealAt: at + COUNTDOWN });

export function setUp(options: BigOptions, { seats, at, maxLag }: Start): BigState {
  const rows: Rows = { rule: 'rows', rows: [], pawns: Array<null>(seats).fill(null) };
  const supply = seats === 1 ? null : options.gems === 'bag' ? FULL_BAG : rows;
  return {
    options,
    maxLag,
    played: 0,
    round: supply === rows ? { phase: 'laying', since: at } : countdownFrom(at),
    sand: null,
    supply,
    won: Array.from({ length: seats }, () => []),
    solved: Array<number>(seats).fill(0),
    idleSince: Array<null>(seats).fill(null),
    last: null,
  };
}

export function deadline(state: BigState): Millis | null {
  const { round, sand, maxLag } = state;
  switch (round.phase) {
    case 'laying':
      return round.since;
    case 'ready':
      return Math.min(round.revealAt, sand?.until ?? Infinity);
    case 'racing':
      return sand!.until === null ? null : closingTime(state);
    case 'taking':
      return round.until + maxLag;
    case 'scored':
      return round.until;
    case 'placing':
    case 'over':
      return null;
  }
}

/** The seats that have yet to choose a row to start from. */
export function seatsPlacing({ round, supply }: BigState | BigView): Seat[] {
  if (round.phase !== 'placing') return [];
  return (supply as Rows).pawns.flatMap((row, seat) => (row === null ? seat : []));
}

function placePawn(state: BigState, seat: Seat, move: BigMove, at: Millis): Next {
  if (move.type !== 'pawn' || !seatsPlacing(state).includes(seat)) return refuse('not-your-turn');
  const supply = state.supply as Rows;
  const pawns = supply.pawns.with(seat, move.row);
  return {
    ...state,
    supply: { ...supply, pawns },
    round: pawns.includes(null) ? state.round : countdownFrom(at),
  };
}

function timeComes(state: BigState, at: Millis, outcome?: BigOutcome): Next {
  const { round } = state;
  switch (round.phase) {
    case 'laying':
      if (outcome?.type !== 'rows' || !areFullRows(outcome.rows)) return refuse('bad-outcome');
      return {
        ...state,
        supply: { ...(state.supply as Rows), rows: outcome.rows },
        round: { phase: 'placing', since: at },
      };
    case 'ready':
      // Alone, the sand can run out between two boards.
      return at < (state.sand?.until ?? Infinity)
        ? startRace(state, at, outcome)
        : { ...state, round: { phase: 'over' }, sand: null };
    case 'racing':
      return closeRace(state, round, at);
    case 'taking':
      return takeGems(state, round, { at }, outcome);
    case 'scored': {
      const played = state.played + 1;
      return { ...state, played, round: played === ROUNDS ? { phase: 'over' } : countdownFrom(at) };
    }
    case 'placing':
    case 'over':
      return refuse('not-racing');
  }
}

export function apply(state: BigState, happening: Happening<BigMove>, outcome?: BigOutcome): Next {
  const { round } = state;
  if (happening.type === 'time') return timeComes(state, happening.at, outcome);
  if (round.phase === 'racing') return raceMove(state, round, happening);
  if (round.phase === 'taking') return takeGems(state, round, happening, outcome);
  if (round.phase === 'placing') return placePawn(state, happening.seat, happening.move, happening.at);
  return refuse('not-racing');
}

export function waiting(state: BigState): { seats: Seat[]; since: Millis } | null {
  const { round, sand, idleSince } = state;
  if (round.phase === 'placing') return { seats: seatsPlacing(state), since: round.since };
  const inRace = round.phase === 'racing' ? waitingInRace(round.racers, sand) : null;
  if (inRace || round.phase === 'over') return inRace;
  // No round needs a move to go on, so the others would sit out the whole sand, again and again, for a player who has gone.
  const seats = idleSince.flatMap((since, seat) => (since === null ? [] : seat));
  return seats.length > 0 ? { seats, since: Math.max(...seats.map((seat) => idleSince[seat]!)) } : null;
}
