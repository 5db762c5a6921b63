// How a game went, round by round.
import type { Seat } from '../table/game.ts';
import type { Replay } from '../table/replay.ts';

/** Everyone's total, seat by seat. */
export type Totals = readonly number[];

/** The totals after each round of a finished game. A round that a resignation cut short counts if anyone scored in it. */
export function totalsByRound({ game, states }: Replay): Totals[] {
  const rounds: Totals[] = [];
  for (const [i, state] of states.entries()) {
    const before = states[i - 1];
    if (before?.phase !== 'playing' || state.phase === 'lobby') continue;
    const { scores, over } = game.standing(state.play);
    const isNew = scores.some((score, seat) => score !== (rounds.at(-1)?.[seat] ?? 0));
    const hasTurned = over || game.round?.(state.play) !== game.round?.(before.play);
    if (hasTurned || (state.phase === 'over' && isNew)) rounds.push(scores);
  }
  return rounds;
}

/** The one seat that is ahead of all the others, if any is. */
export function leaderOf(totals: Totals): Seat | null {
  const most = Math.max(...totals);
  return totals.indexOf(most) === totals.lastIndexOf(most) ? totals.indexOf(most) : null;
}

/** The round, counted from 0, since which this seat has led alone, and the most that it trailed by before. */
export function takingOfLead(
  rounds: readonly Totals[],
  seat: Seat,
): { round: number; deficit: number } | null {
  const round = rounds.findLastIndex((totals) => leaderOf(totals) !== seat) + 1;
  if (round === rounds.length) return null;
  return { round, deficit: Math.max(...rounds.map((totals) => Math.max(...totals) - totals[seat]!)) };
}

/** The most that anyone scored in one round, where that happened only once. */
export function bestRound(rounds: readonly Totals[]): { round: number; seat: Seat; gain: number } | null {
  const gains = rounds.flatMap((totals, round) =>
    totals.map((total, seat) => ({ round, seat, gain: total - (rounds[round - 1]?.[seat] ?? 0) })),
  );
  const [best, second] = gains.sort((a, b) => b.gain - a.gain);
  return best && best.gain > (second?.gain ?? 0) ? best : null;
}
