import type { Chance, Happening, Millis, Seat, Start } from '../../table/game.ts';
import { pick } from '../../table/random.ts';
import { isRefusal, refuse, type Refusal } from '../../table/refusal.ts';
import { ALL_FACES, DEFAULT_DICE, DICE, type Face } from './face.ts';
import type { DiceMove, DiceOutcome } from './move.ts';
import { afterHeat, firstOpening, type Opening } from './opening.ts';
import type { DiceOptions } from './options.ts';
import { score, scoreLaid, type Bonus, type Score } from './score.ts';

export const ROLLS = 3;
/** Long enough to read the dice of one heat before the next. */
const HEAT_TIME: Millis = 1700;
const FIRST_HEAT: Millis = 400;

export interface Turn {
  /** `laying` comes only where the table counts by hand. */
  readonly phase: 'rolling' | 'laying';
  readonly seat: Seat;
  /** Counted from 0. */
  readonly round: number;
  /** How many have been made. */
  readonly rolls: number;
  /** Die by die. Empty before the first roll. */
  readonly faces: readonly Face[];
  /** The dice that the last roll left alone. */
  readonly kept: readonly number[];
  /** The rolls after which the player asked for a hint. */
  readonly hints: readonly number[];
}

/** One finished turn, as the score sheet holds it. */
export interface Entry {
  readonly points: number;
  readonly bonus: Bonus | null;
  readonly hinted: boolean;
}

export interface EndedTurn extends Pick<Turn, 'seat' | 'round' | 'rolls' | 'faces' | 'kept'> {
  readonly score: Score;
  /** What the best arrangement earns. It is more than the score only where the table counts by hand. */
  readonly best: number;
}

/** Nothing in this game is hidden, so its state is also its view. */
export interface DiceState {
  readonly options: DiceOptions;
  /** Null until the opening has decided. */
  readonly starter: Seat | null;
  readonly turn: Opening | Turn | { readonly phase: 'over' };
  /** When the dice last moved. */
  readonly since: Millis;
  /** A column for each seat. */
  readonly sheet: readonly (readonly Entry[])[];
  /** The turn before, until the next player rolls. */
  readonly last: EndedTurn | null;
}

export type DiceRefusal =
  | 'bad-outcome'
  | 'die-overused'
  | 'hint-given'
  | 'joker-torn'
  | 'no-hints'
  | 'no-rolls-left'
  | 'not-a-meld'
  | 'not-laying'
  | 'not-rolled'
  | 'not-your-turn'
  | 'nothing-to-roll';

type Next = DiceState | Refusal<DiceRefusal>;

function turnOf(seat: Seat, round: number): Turn {
  return { phase: 'rolling', seat, round, rolls: 0, faces: [], kept: [], hints: [] };
}

export function setUp(options: DiceOptions, { seats, at }: Start): DiceState {
  const sheet = Array.from({ length: seats }, () => []);
  const first =
    seats === 1 || options.firstSeatStarts
      ? { starter: 0, turn: turnOf(0, 0) }
      : { starter: null, turn: firstOpening(seats) };
  return { options, ...first, since: at, sheet, last: null };
}

export function totalsOf({ sheet }: DiceState): number[] {
  return sheet.map((column) => column.reduce((total, { points }) => total + points, 0));
}

export function deadline({ turn, since }: DiceState): Millis | null {
  return turn.phase === 'opening' ? since + (turn.heat === 0 ? FIRST_HEAT : HEAT_TIME) : null;
}

/**
 * A die's face depends on the round, the seat and the roll, and not on what was kept, so that everyone gets the
 * same dice in the daily game. Records are checked against this, so it never changes.
 */
export function draw(
  state: DiceState,
  happening: Happening<DiceMove>,
  chance: Chance,
): DiceOutcome | undefined {
  const { turn } = state;
  if (happening.type === 'time') {
    if (turn.phase !== 'opening' || turn.rollers.length === 0) return undefined;
    return turn.rollers.map((seat) => pick(ALL_FACES, chance(`start:${turn.heat}:${seat}`)));
  }
  const { move } = happening;
  if (turn.phase !== 'rolling' || move.type !== 'roll') return undefined;
  const random = chance(`roll:${turn.round}:${turn.seat}:${turn.rolls}`);
  const rolled = (state.options.dice ?? DEFAULT_DICE).map((sides) => pick(sides, random));
  return rolled.map((face, die) => (move.keep.includes(die) ? (turn.faces[die] ?? face) : face));
}

function open(state: DiceState, opening: Opening, rolled: DiceOutcome = []): Next {
  if (rolled.length !== opening.rollers.length) return refuse('bad-outcome');
  if (rolled.length > 0) return { ...state, turn: afterHeat(opening, rolled) };
  const starter = opening.contenders[0]!;
  return { ...state, starter, turn: turnOf(starter, 0) };
}

function written(state: DiceState, turn: Turn, earned: Score, best: number): DiceState {
  const { seat, round, rolls, faces, kept } = turn;
  const entry = { points: earned.points, bonus: earned.bonus, hinted: turn.hints.length > 0 };
  const nextSeat = (seat + 1) % state.sheet.length;
  const nextRound = nextSeat === state.starter ? round + 1 : round;
  return {
    ...state,
    turn: nextRound < state.options.rounds ? turnOf(nextSeat, nextRound) : { phase: 'over' },
    sheet: state.sheet.with(seat, [...state.sheet[seat]!, entry]),
    last: { seat, round, rolls, faces, kept, score: earned, best },
  };
}

function stopped(state: DiceState, turn: Turn): DiceState {
  if (state.options.byHand) return { ...state, turn: { ...turn, phase: 'laying' } };
  const best = score(turn.faces, state.options);
  return written(state, turn, best, best.points);
}

function roll(state: DiceState, turn: Turn, keep: readonly number[], faces: DiceOutcome = []): Next {
  if (turn.rolls === 0 && keep.length > 0) return refuse('not-rolled');
  if (keep.length === DICE) return refuse('nothing-to-roll');
  const isPossible = (state.options.dice ?? DEFAULT_DICE).every((sides, die) =>
    keep.includes(die) ? faces[die] === turn.faces[die] : sides.includes(faces[die]!),
  );
  if (!isPossible) return refuse('bad-outcome');
  const rolled = { ...turn, rolls: turn.rolls + 1, faces, kept: keep.toSorted() };
  const next = { ...state, turn: rolled, last: null };
  return rolled.rolls === ROLLS ? stopped(next, rolled) : next;
}

export function apply(before: DiceState, happening: Happening<DiceMove>, outcome?: DiceOutcome): Next {
  const { turn, options } = before;
  const state = { ...before, since: happening.at };
  if (happening.type === 'time')
    return turn.phase === 'opening' ? open(state, turn, outcome) : refuse('bad-outcome');
  if (turn.phase === 'opening' || turn.phase === 'over' || happening.seat !== turn.seat) {
    return refuse('not-your-turn');
  }
  const { move } = happening;
  if (move.type === 'lay') {
    if (turn.phase !== 'laying') return refuse('not-laying');
    const laid = scoreLaid(turn.faces, move.melds, options);
    return isRefusal(laid) ? laid : written(state, turn, laid, score(turn.faces, options).points);
  }
  if (turn.phase === 'laying') return refuse('no-rolls-left');
  if (move.type === 'roll') return roll(state, turn, move.keep, outcome);
  if (turn.rolls === 0) return refuse('not-rolled');
  if (move.type === 'stop') return stopped(state, turn);
  if (!options.hints) return refuse('no-hints');
  if (turn.hints.includes(turn.rolls)) return refuse('hint-given');
  return { ...state, turn: { ...turn, hints: [...turn.hints, turn.rolls] } };
}
