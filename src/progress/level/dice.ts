// A level at dice, from what a player's choices cost.
import * as v from 'valibot';
import type { MistakeKind } from '../../games/dice/mistake.ts';
import { costAt } from '../../games/dice/rating.ts';
import { countSchema } from '../../validation/schemas.ts';
import { kindOf, momentSchema } from '../kind.ts';
import type { Evidence } from './estimate.ts';

/** Costs are in hundredths of a point. A later release may know more kinds of mistake. */
const choicesSchema = v.object({
  at: momentSchema,
  /** One for each turn that counts. */
  costs: v.array(countSchema),
  mistakes: v.array(v.object({ kind: v.string(), cost: countSchema })),
});
export type Choices = v.InferOutput<typeof choicesSchema>;

/** By the game's id. A device that could not get the game's record has no turns, and gives way to one that could. */
export const CHOICES = kindOf({
  prefix: 'choices/',
  schema: choicesSchema,
  rank: ({ costs }) => costs.length,
});

/** A slip of the finger that throws a bonus away is one bad turn, and not three. */
const WORST_TURN = 8;
/** The variance of a turn's cost, as a multiple of its mean: this much, and more for a player who loses more. */
const DISPERSION = 1;
const DISPERSION_GROWTH = 0.3;
/** Even a perfect player's finger slips. */
const LEAST_COST = 0.01;

export function evidenceOfChoices(games: ReadonlyMap<string, Choices>): Evidence[] {
  return [...games].flatMap(([id, { at, costs }]) => {
    if (costs.length === 0) return [];
    const lost = costs.reduce((sum, cost) => sum + Math.min(WORST_TURN, cost / 100), 0);
    // The quasi-likelihood of that variance, which needs no other assumption about how costs are spread.
    const logLikelihood = (rating: number): number => {
      const mean = Math.max(LEAST_COST, costAt(rating));
      const spread = Math.log(DISPERSION + DISPERSION_GROWTH * mean);
      return (lost * (Math.log(mean) - spread)) / DISPERSION - (costs.length * spread) / DISPERSION_GROWTH;
    };
    return { id, at, logLikelihood };
  });
}

/** Habits change, so only the latest games say what to practise. */
const RECENT = 20;

interface Habit {
  readonly kind: MistakeKind;
  readonly count: number;
  /** What they cost together. */
  readonly points: number;
}

/** Those of these kinds that the player has made lately, the commonest first. */
export function habitsOf(games: Iterable<Choices>, kinds: readonly MistakeKind[]): Habit[] {
  const recent = [...games].sort((a, b) => a.at - b.at).slice(-RECENT);
  const mistakes = recent.flatMap((game) => game.mistakes);
  return kinds
    .map((kind) => {
      const costs = mistakes.flatMap((mistake) => (mistake.kind === kind ? mistake.cost : []));
      return { kind, count: costs.length, points: costs.reduce((a, b) => a + b, 0) / 100 };
    })
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count || b.points - a.points);
}
