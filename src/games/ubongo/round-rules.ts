// What the two boxes share as rounds of a tournament.
import * as v from 'valibot';
import type { Game } from '../../table/game.ts';
import type { Handicap, RoundRules } from '../../table/round-rules.ts';
import { between } from '../../validation/schemas.ts';
import { splitCard, type SplitCard } from './duplicate/highlight.ts';
import { cardsSchema, type DuplicateTypes } from './duplicate/trial.ts';
import { MAX_TIMER, MIN_TIMER } from './options.ts';
import { countSolved } from './time-trial.ts';

/** A race with no sand could keep the room waiting for ever. */
export const roundTimerSchema = v.optional(
  v.union([between(MIN_TIMER, MAX_TIMER), v.literal('auto')]),
  'auto',
);

/** At tables, each step of a handicap is an easier side. `spare` is the steps for which there is none. */
export function easedSide<Side extends string>(
  sides: readonly Side[],
  side: Side,
  handicap: Handicap,
): { side: Side | null; spare: number } {
  const steps = Math.min(handicap, sides.indexOf(side));
  return { side: steps === 0 ? null : sides[sides.indexOf(side) - steps]!, spare: handicap - steps };
}

export interface DuplicateRound<Side extends string = string> {
  readonly side: Side;
  readonly timer: number | 'auto';
  readonly cards: number;
}

/** The cards stay the same, so a handicap slows the player's clock: more sand, and shorter times. */
export const slowedBy = (handicap: Handicap): number => 1 + handicap / 2;

/** `seconds` gives the sand for each card, before any handicap. The first of the sides is the default. */
export function duplicateRules<Side extends string>(
  game: Game<DuplicateTypes<Side>>,
  sides: readonly Side[],
  seconds: (round: DuplicateRound<Side>) => number,
): RoundRules<DuplicateTypes<Side>, DuplicateRound<Side>, SplitCard> {
  return {
    game,
    optionsSchema: v.strictObject({
      side: v.optional(v.picklist(sides), sides[0]!),
      timer: roundTimerSchema,
      cards: v.optional(cardsSchema, 5),
    }) as v.GenericSchema<unknown, DuplicateRound<Side>>,
    tableOptions: (options, [handicap]) => ({
      ...options,
      timer: Math.round(seconds(options) * slowedBy(handicap!)),
    }),
    mark: (_options, { times }, _earned, handicap) => ({
      score: countSolved(times),
      time: Math.round(times.reduce<number>((sum, time) => sum + (time ?? 0), 0) / slowedBy(handicap)),
    }),
    highlight: splitCard,
  };
}
