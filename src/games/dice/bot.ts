import type { BotLevel, Millis, Seat } from '../../table/game.ts';
import { styleOf } from './bot-style.ts';
import { colourOf, DICE, JOKER, numberOf, type Face } from './face.ts';
import type { DiceMove } from './move.ts';
import type { DiceState } from './rules.ts';
import { score } from './score.ts';

/** Bots leave people the time to read the dice, and longer for a finished turn. */
const THINKING: Millis = 1500;
const AFTER_TURN: Millis = 2600;

export function botTime({ turn, since, last }: DiceState, seat: Seat): Millis | null {
  return 'seat' in turn && turn.seat === seat ? since + (last ? AFTER_TURN : THINKING) : null;
}

export function isPair(a: Face, b: Face): boolean {
  if (a === JOKER || b === JOKER) return false;
  const gap = Math.abs(numberOf(a)! - numberOf(b)!);
  return gap === (colourOf(a) === colourOf(b) ? 1 : 0);
}

/** Plays as a sensible person might: keeps melds and jokers, and one pair if enough dice are left to complete it. */
export function botMove({ turn, options }: DiceState): DiceMove {
  if (!('seat' in turn) || turn.rolls === 0) return { type: 'roll', keep: [] };
  const { faces } = turn;
  const { melds, bonus } = score(faces, options);
  if (turn.phase === 'laying') return { type: 'lay', melds: melds.map(({ kind, dice }) => ({ kind, dice })) };
  const keep = new Set(melds.flatMap(({ dice }) => dice));
  if (bonus || keep.size === DICE) return { type: 'stop' };
  faces.forEach((face, die) => face === JOKER && keep.add(die));
  const loose = [...faces.keys()].filter((die) => !keep.has(die));
  if (loose.length === 0) return { type: 'stop' };
  const pairs = loose.flatMap((a) => loose.filter((b) => isPair(faces[a]!, faces[b]!)).map((b) => [a, b]));
  return { type: 'roll', keep: [...keep, ...((loose.length > 3 && pairs[0]) || [])] };
}

/** The move of a bot at a table, where the coach makes none for it. */
export function tableMove(state: DiceState, _seat: Seat, level: BotLevel): DiceMove {
  const move = botMove(state);
  const overlooks = move.type === 'roll' && styleOf(state, level) === 'careless';
  return overlooks ? { type: 'roll', keep: move.keep.slice(1) } : move;
}
