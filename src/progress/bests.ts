// A player's solved cards, solo runs and climbs at Ubongo, and the bests that follow from them.
import * as v from 'valibot';
import { PIECES_PER_SIDE, SIDES } from '../games/ubongo/side.ts';
import type { Millis } from '../table/game.ts';
import { countSchema } from '../validation/schemas.ts';
import { earliest, kindOf, momentSchema } from './kind.ts';

/** Nobody finds a piece, takes it and lays it in less. */
const LEAST_PER_PIECE: Millis = 500;

const solveSchema = v.object({
  at: momentSchema,
  pieces: countSchema,
  /** Null for a best time that an earlier release kept without its card. */
  difficulty: v.nullable(v.number()),
  /** Null where there was no clock, or the time was not the player's own and unbroken. */
  time: v.nullable(v.number()),
});
type Solve = v.InferOutput<typeof solveSchema>;
type TimedSolve = Solve & { readonly time: Millis };

/** By a name for one go at one card, which counts once. */
export const SOLVES = kindOf({ prefix: 'solve/', schema: solveSchema, rank: ({ at }) => earliest(at) });

/** `kind` is `SIDE/SECONDS`. */
const runSchema = v.object({ at: momentSchema, kind: v.string(), cards: countSchema });
type Run = v.InferOutput<typeof runSchema>;

/** By the game's code, the cards won alone in one run of the sand. */
export const RUNS = kindOf({ prefix: 'run/', schema: runSchema, rank: ({ cards }) => cards });

/** By seed, the cards solved in each climb. */
export const CLIMBS = kindOf({ prefix: 'climb/', schema: countSchema, rank: (solved) => solved });

export const isPossible = (pieces: number, time: Millis): boolean => time >= pieces * LEAST_PER_PIECE;

function isPossibleRun({ kind, cards }: Run): boolean {
  const [name, seconds] = kind.split('/');
  const side = SIDES.find((side) => side === name);
  return side !== undefined && isPossible(cards * PIECES_PER_SIDE[side], 1000 * Number(seconds));
}

/** The solves whose time counts, oldest first. */
export function timed<T extends Solve>(solves: Iterable<T>): (T & TimedSolve)[] {
  const counts = (solve: T): solve is T & TimedSolve =>
    solve.time !== null && isPossible(solve.pieces, solve.time);
  return [...solves].filter(counts).sort((a, b) => a.at - b.at);
}

/** By number of pieces. */
export function fastestOf(solves: readonly TimedSolve[]): Record<number, Millis> {
  const fastest: Record<number, Millis> = {};
  for (const { pieces, time } of solves) fastest[pieces] = Math.min(time, fastest[pieces] ?? Infinity);
  return fastest;
}

/** By kind: the most cards, and the first game that won so many. */
export function bestRuns(runs: ReadonlyMap<string, Run>): Map<string, { cards: number; game: string }> {
  const best = new Map<string, { cards: number; game: string }>();
  for (const [game, run] of [...runs].sort(([, a], [, b]) => a.at - b.at)) {
    if (isPossibleRun(run) && run.cards > (best.get(run.kind)?.cards ?? 0))
      best.set(run.kind, { cards: run.cards, game });
  }
  return best;
}

export const bestClimb = (climbs: ReadonlyMap<string, number>): number =>
  [...climbs.values()].reduce((best, solved) => Math.max(best, solved), 0);

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}
