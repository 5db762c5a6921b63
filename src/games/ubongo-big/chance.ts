// What chance adds to a game. The labels and the order of draws are in docs/protocol.md, and never change.
import type { Chance, Happening } from '../../table/game.ts';
import { pick } from '../../table/random.ts';
import { canonical } from '../../table/record.ts';
import { deckSeed } from '../ubongo/deck.ts';
import { sideOf } from '../ubongo/options.ts';
import { drawGem } from './bag.ts';
import { dealBoardPuzzle, FACES } from './boards.ts';
import type { BigMove, BigOutcome } from './move.ts';
import { layRows } from './rows.ts';
import type { BigState } from './state.ts';

const withoutBoards = (outcome?: BigOutcome): BigOutcome | undefined =>
  outcome?.type === 'die' ? { ...outcome, puzzles: [] } : outcome;

/** The rows, the die and the bag. A label holds no time and no seat, so no way of playing can steer a draw. */
function luck(state: BigState, happening: Happening<BigMove>, chance: Chance): BigOutcome | undefined {
  const { round, supply, played, sand } = state;
  const isTime = happening.type === 'time';
  if (round.phase === 'laying' && isTime) return { type: 'rows', rows: layRows(chance('rows')) };
  if (round.phase === 'ready' && isTime && happening.at < (sand?.until ?? Infinity))
    return { type: 'die', face: pick(FACES, chance(`die:${played}`)), puzzles: [] };
  if (round.phase === 'taking' && supply?.rule === 'bag')
    return { type: 'gem', gem: drawGem(supply, chance(`bag:${played}:${round.place}`)) };
  return undefined;
}

/** A board has no face until the die is rolled, so no state, view or log can give it away. */
export function draw(state: BigState, happening: Happening<BigMove>, chance: Chance): BigOutcome | undefined {
  const outcome = luck(state, happening, chance);
  if (outcome?.type !== 'die') return outcome;
  const { won, played, options } = state;
  const seed = deckSeed(chance);
  const puzzles = won.map((_, seat) =>
    dealBoardPuzzle(seed, played * won.length + seat, sideOf(options, seat), outcome.face),
  );
  return { ...outcome, puzzles };
}

/** The boards are left out, so that a later version may make better ones. */
export const isFair = (
  state: BigState,
  happening: Happening<BigMove>,
  outcome: BigOutcome | undefined,
  chance: Chance,
): boolean => canonical(luck(state, happening, chance)) === canonical(withoutBoards(outcome));
