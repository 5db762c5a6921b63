// A player's best scores and times at Ubongo.
import * as v from 'valibot';
import { PIECES_PER_SIDE, SIDES } from '../../../../games/ubongo/card.ts';
import type { Millis } from '../../../../table/game.ts';

const SOLVES_KEPT = 500;
/** Nobody finds a piece, takes it and lays it in less. */
const LEAST_PER_PIECE: Millis = 500;

export const bestsSchema = v.object({
  /** By `SIDE/SECONDS`: the most cards in one run of the sand, and the game that did it. */
  solo: v.record(v.string(), v.object({ cards: v.number(), game: v.string() })),
  /** The most cards in one climb. */
  climb: v.number(),
  /** By number of pieces, in milliseconds. */
  fastest: v.record(v.string(), v.number()),
  /** The latest timed cards, oldest first. */
  solves: v.array(
    v.object({ card: v.string(), pieces: v.number(), difficulty: v.number(), time: v.number() }),
  ),
});
export type Bests = v.InferOutput<typeof bestsSchema>;
export type Solve = Bests['solves'][number];

const isPossible = (pieces: number, time: Millis): boolean => time >= pieces * LEAST_PER_PIECE;

function isPossibleRun(kind: string, cards: number): boolean {
  const [name, seconds] = kind.split('/');
  const side = SIDES.find((side) => side === name);
  return side === undefined || isPossible(cards * PIECES_PER_SIDE[side], 1000 * Number(seconds));
}

/** Where a fastest time is impossible, the best of the cards that are still kept takes its place. */
export function withoutImpossible(bests: Bests): Bests {
  const solves = bests.solves.filter(({ pieces, time }) => isPossible(pieces, time));
  const fastest = Object.fromEntries(
    Object.entries(bests.fastest).filter(([pieces, time]) => isPossible(Number(pieces), time)),
  );
  for (const { pieces, time } of solves) fastest[pieces] = Math.min(time, fastest[pieces] ?? Infinity);
  const solo = Object.entries(bests.solo).filter(([kind, { cards }]) => isPossibleRun(kind, cards));
  return { ...bests, solo: Object.fromEntries(solo), fastest, solves };
}

/** `card` names one go at one card, which counts once. */
export function withSolve(bests: Bests, solve: Solve): Bests {
  if (bests.solves.some(({ card }) => card === solve.card)) return bests;
  return withoutImpossible({ ...bests, solves: [...bests.solves.slice(1 - SOLVES_KEPT), solve] });
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}
