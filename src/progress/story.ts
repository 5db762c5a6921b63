// How a game went, round by round.
import { bestOf, type Seat, type Standing } from '../table/game.ts';
import type { Replay } from '../table/replay.ts';

/** Everyone's total, seat by seat. */
export type Totals = readonly number[];

/** Where the players stood after a round. */
export type AfterRound = Pick<Standing, 'scores' | 'tieBreaks'>;

/** The standing after each round of a finished game. A round that a resignation cut short counts if anyone scored in it. */
export function standingsByRound({ game, states }: Replay): AfterRound[] {
  const rounds: AfterRound[] = [];
  for (const [i, state] of states.entries()) {
    const before = states[i - 1];
    if (before?.phase !== 'playing' || state.phase === 'lobby') continue;
    const { scores, tieBreaks, over } = game.standing(state.play);
    const isNew = scores.some((score, seat) => score !== (rounds.at(-1)?.scores[seat] ?? 0));
    const hasTurned = over || game.round?.(state.play) !== game.round?.(before.play);
    if (hasTurned || (state.phase === 'over' && isNew)) rounds.push({ scores, tieBreaks });
  }
  return rounds;
}

/** The one seat that is ahead of all the others, if any is. */
export function leaderOf(standing: AfterRound): Seat | null {
  const best = bestOf(standing, [...standing.scores.keys()]);
  return best.length === 1 ? best[0]! : null;
}

/** The round, counted from 0, since which this seat has led alone, and the most that it trailed by before. */
export function takingOfLead(
  rounds: readonly AfterRound[],
  seat: Seat,
): { round: number; deficit: number } | null {
  const round = rounds.findLastIndex((standing) => leaderOf(standing) !== seat) + 1;
  if (round === rounds.length) return null;
  return { round, deficit: Math.max(...rounds.map(({ scores }) => Math.max(...scores) - scores[seat]!)) };
}

/** The most that anyone scored in one round, where that happened only once. */
export function bestRound(rounds: readonly AfterRound[]): { round: number; seat: Seat; gain: number } | null {
  const gains = rounds.flatMap(({ scores }, round) =>
    scores.map((total, seat) => ({ round, seat, gain: total - (rounds[round - 1]?.scores[seat] ?? 0) })),
  );
  const [best, second] = gains.sort((a, b) => b.gain - a.gain);
  return best && best.gain > (second?.gain ?? 0) ? best : null;
}
