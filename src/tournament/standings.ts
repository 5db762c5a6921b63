import { isListed, type Entrant, type Round, type TournamentState } from './state.ts';

interface Placed {
  readonly entrant: Entrant;
  readonly points: number;
  /** The rounds in which they beat every rival. */
  readonly wins: number;
  /** From 1. Those whom no tie-break parts share one. */
  readonly rank: number;
}

/** Thirds added in another order must still be equal. */
export const rounded = (points: number): number => Math.round(points * 1e6) / 1e6;

function pointsByKey({ tables, result }: Round): Map<number, number> {
  return new Map(
    tables.flatMap(({ seats }, table) => seats.map(({ key }, seat) => [key, result!.points[table]![seat]!])),
  );
}

/** Negative where `a` is ahead. */
const compare = (a: readonly number[], b: readonly number[]): number =>
  a.map((value, index) => b[index]! - value).find((gap) => gap !== 0) ?? 0;

/**
 * After so many of the rounds that are over: by default, all. More points come first, then more rounds won, then more
 * points in the latest round, and in the one before it, and so on.
 */
export function standingsOf({ entrants, rounds }: TournamentState, upTo?: number): Placed[] {
  const latestFirst = rounds
    .filter(({ result }) => result)
    .slice(0, upTo)
    .map(pointsByKey)
    .reverse();
  const lines = entrants.filter(isListed).map((entrant) => {
    const earned = latestFirst.map((points) => points.get(entrant.key) ?? 0);
    const points = rounded(earned.reduce((a, b) => a + b, 0));
    const wins = earned.filter((one) => one === 100).length;
    return { entrant, points, wins, merit: [points, wins, ...earned.map(rounded)] };
  });
  lines.sort((a, b) => compare(a.merit, b.merit));
  let rank = 1;
  return lines.map(({ merit, ...line }, index) => {
    if (index > 0 && compare(lines[index - 1]!.merit, merit) !== 0) rank = index + 1;
    return { ...line, rank };
  });
}
