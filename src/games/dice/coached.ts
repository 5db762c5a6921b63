import type { BotQuestion } from '../../table/table.ts';
import { styleOf } from './bot-style.ts';
import type { DiceState } from './rules.ts';

/** The game, if this bot has a choice that is the coach's to make. Where it is null, a host need not wake a worker. */
export function coachedState({ game, view, seat, level }: BotQuestion): DiceState | null {
  if (game !== 'dice') return null;
  const state = view as DiceState;
  const style = styleOf(state, level);
  if (style === 'careless' || style === 1) return null;
  const { turn } = state;
  return turn.phase === 'rolling' && turn.seat === seat && turn.rolls > 0 ? state : null;
}
