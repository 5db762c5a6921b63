// The race of one round, from the die to the order of finishing.
import type { Happening, Millis } from '../../table/game.ts';
import { isRefusal, refuse, type Refusal } from '../../table/refusal.ts';
import { finishOrder, isAtWork, lastCall, racerAfter, solvedBy, type Racer } from '../ubongo/race.ts';
import { attemptAt, type RacerRefusal } from '../ubongo/racer.ts';
import { BOARDS } from './boards.ts';
import type { BigMove, BigOutcome } from './move.ts';
import { sandTime } from './options.ts';
import type { BigState, BigView, Phase } from './state.ts';
import { nextTaker } from './taking.ts';

/** Alone, the next board comes after this long to enjoy the last. */
const NEXT_BOARD: Millis = 700;
/** Or after this long to study its solution, where no sand is running. */
const NEXT_BOARD_UNSOLVED: Millis = 5000;

export const isSecondRun = ({ round }: BigView): boolean => round.phase === 'racing' && round.isSecondRun;

export function startRace(
  state: BigState,
  at: Millis,
  outcome?: BigOutcome,
): BigState | Refusal<'bad-outcome'> {
  if (outcome?.type !== 'die' || outcome.puzzles.length !== state.won.length) return refuse('bad-outcome');
  const racers = outcome.puzzles.map((puzzle) => ({ ...attemptAt(puzzle), gaveUpAt: null }));
  const time = sandTime(state.options, racers.length);
  return {
    ...state,
    round: { phase: 'racing', since: at, face: outcome.face, racers, isSecondRun: false },
    sand: state.sand ?? { from: at, until: time === null ? null : at + time },
    last: null,
  };
}

function afterSoloBoard(state: BigState, at: Millis): BigState {
  const played = state.played + 1;
  const { until } = state.sand!;
  if (played === BOARDS || at >= (until ?? Infinity))
    return { ...state, played, round: { phase: 'over' }, sand: null };
  const wait = until === null && state.last!.order.length === 0 ? NEXT_BOARD_UNSOLVED : NEXT_BOARD;
  return { ...state, played, round: { phase: 'ready', revealAt: at + wait } };
}

function endRace(state: BigState, { racers, since, face }: Phase<'racing'>, at: Millis): BigState {
  const boards = racers.map((racer) => ({
    puzzle: racer.puzzle,
    solved: solvedBy(racer, since, state.sand),
  }));
  const times = boards.map(({ solved }) => solved && solved.time);
  const next = {
    ...state,
    solved: state.solved.map((count, seat) => count + Number(times[seat] !== null)),
    last: { face, boards, order: finishOrder(times, state.played % racers.length) },
  };
  if (state.supply === null) return afterSoloBoard(next, at);
  const isIdle = ({ held, lockedUntil, gaveUpAt }: Racer): boolean =>
    held.length === 0 && lockedUntil === 0 && gaveUpAt === null;
  const idleSince = racers.map((racer, seat) => (isIdle(racer) ? (state.idleSince[seat] ?? at) : null));
  return nextTaker(
    { ...next, idleSince, sand: null, won: state.won.map((rounds) => [...rounds, []]) },
    0,
    at,
  );
}

/**
 * Nothing more can come in time for this run of the sand. If nobody finished in it, it is turned once more, from the
 * moment when it ran out: so a solution that just missed the first run counts in the second.
 */
export function closeRace(state: BigState, round: Phase<'racing'>, at: Millis): BigState {
  const { from, until } = state.sand!;
  const isTurned =
    state.supply !== null &&
    until !== null &&
    !round.isSecondRun &&
    !round.racers.some((racer) => solvedBy(racer, round.since, state.sand));
  if (!isTurned) return endRace(state, round, at);
  const again = { ...round, isSecondRun: true };
  const next = { ...state, round: again, sand: { from: until, until: 2 * until - from } };
  return round.racers.some(isAtWork) ? next : endRace(next, again, at);
}

export function raceMove(
  state: BigState,
  round: Phase<'racing'>,
  { seat, at, lag, move }: Extract<Happening<BigMove>, { type: 'move' }>,
): BigState | Refusal<RacerRefusal | 'not-your-turn'> {
  if (move.type === 'pawn' || move.type === 'draw') return refuse('not-your-turn');
  const before = round.racers[seat]!;
  // Each player has twelve pieces of their own.
  const racer = racerAfter(before, { move, at, lag }, state.maxLag, (piece) => !before.held.includes(piece));
  if (isRefusal(racer)) return racer;
  const racing = { ...round, racers: round.racers.with(seat, racer) };
  const idleSince = state.idleSince.with(seat, null);
  const startsSand = racer.finish && state.options.timer === 'none' && state.supply !== null;
  const next = {
    ...state,
    idleSince,
    round: racing,
    sand: startsSand ? lastCall(state.sand!, racer.finish.at) : state.sand,
  };
  return racing.racers.some(isAtWork) ? next : closeRace(next, racing, at);
}
