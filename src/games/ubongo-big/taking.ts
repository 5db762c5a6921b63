// After a race, the finishers take their gems, in the order in which they finished.
import type { Millis, Seat } from '../../table/game.ts';
import { isRefusal, refuse, type Refusal } from '../../table/refusal.ts';
import { takeFromBag, withUnwonPrizes, type Bag } from './bag.ts';
import type { Gem } from './gems.ts';
import type { BigMove, BigOutcome } from './move.ts';
import { hasChoice, rowsInReach, takeFromRow, type Rows } from './rows.ts';
import type { BigState, Phase } from './state.ts';

const TO_MOVE_PAWN: Millis = 10_000;
/** For a pawn that has nowhere better to go. */
const TO_STAY: Millis = 1500;
/** Then the gem is drawn for the player, and it is the same gem. */
const TO_DRAW: Millis = 5000;
const TO_SEE_GEMS: Millis = 2500;
const TO_SEE_SOLUTION: Millis = 6000;

export type TakingRefusal = 'bad-outcome' | 'not-your-turn' | 'out-of-reach';

/** It is the turn of the finisher in this place or, if there is none, the round is scored. */
export function nextTaker(state: BigState, place: number, at: Millis): BigState {
  const { order } = state.last!;
  const supply = state.supply!;
  const seat = order[place];
  if (seat === undefined) {
    return {
      ...state,
      supply: supply.rule === 'bag' ? withUnwonPrizes(supply, place) : supply,
      round: { phase: 'scored', until: at + (place < state.won.length ? TO_SEE_SOLUTION : TO_SEE_GEMS) },
    };
  }
  const time = supply.rule === 'bag' ? TO_DRAW : hasChoice(supply, seat, place) ? TO_MOVE_PAWN : TO_STAY;
  return { ...state, round: { phase: 'taking', seat, place, since: at, until: at + time } };
}

function taken(
  supply: Rows | Bag,
  { seat, place }: Phase<'taking'>,
  move: BigMove | undefined,
  outcome: BigOutcome | undefined,
): { supply: Rows | Bag; gems: Gem[] } | Refusal<TakingRefusal> {
  if (supply.rule === 'bag') {
    if (move && move.type !== 'draw') return refuse('not-your-turn');
    const isInBag = outcome?.type === 'gem' && supply.bag[outcome.gem] > 0;
    return isInBag ? takeFromBag(supply, place, outcome.gem) : refuse('bad-outcome');
  }
  if (move && move.type !== 'pawn') return refuse('not-your-turn');
  const pawn = supply.pawns[seat]!;
  const row = move?.row ?? pawn;
  return rowsInReach(pawn, place).includes(row) ? takeFromRow(supply, seat, row) : refuse('out-of-reach');
}

/** With no move, the finisher's time is up. */
export function takeGems(
  state: BigState,
  round: Phase<'taking'>,
  { at, seat = round.seat, move }: { at: Millis; seat?: Seat; move?: BigMove },
  outcome?: BigOutcome,
): BigState | Refusal<TakingRefusal> {
  if (seat !== round.seat) return refuse('not-your-turn');
  const take = taken(state.supply!, round, move, outcome);
  if (isRefusal(take)) return take;
  const won = state.won.with(seat, state.won[seat]!.with(-1, take.gems));
  return nextTaker({ ...state, supply: take.supply, won }, round.place + 1, at);
}
