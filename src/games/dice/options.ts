import * as v from 'valibot';
import { ratingSchema } from '../../table/rating.ts';
import { between } from '../../validation/schemas.ts';
import { diceSetSchema, type DiceSet } from './face.ts';
import type { Scoring } from './score.ts';

/** Each edition's number of rounds. A table may agree on more. */
export const ROUNDS: Readonly<Record<Scoring['preset'], number>> = { fr: 6, en: 5 };
export const MAX_ROUNDS = 30;

export interface DiceOptions extends Scoring {
  readonly rounds: number;
  readonly hints: boolean;
  /** Players lay out their own melds, and score what they laid. */
  readonly byHand: boolean;
  /** Null for the default dice. */
  readonly dice: DiceSet | null;
  /** Every bot plays at this rating, whatever its level. At the start, it becomes the people's, if they have one. */
  readonly botRating?: number;
  /** Nobody rolls for who starts. */
  readonly firstSeatStarts?: boolean;
}

export const optionsSchema: v.GenericSchema<unknown, DiceOptions> = v.pipe(
  v.strictObject({
    preset: v.optional(v.picklist(['fr', 'en']), 'fr'),
    lenientNine: v.optional(v.boolean(), false),
    rounds: v.optional(between(1, MAX_ROUNDS)),
    hints: v.optional(v.boolean(), true),
    byHand: v.optional(v.boolean(), false),
    dice: v.optional(v.nullable(diceSetSchema), null),
    botRating: v.optional(ratingSchema),
    firstSeatStarts: v.optional(v.boolean()),
  }),
  v.transform((options) => ({ ...options, rounds: options.rounds ?? ROUNDS[options.preset] })),
  v.check(({ rounds, preset }) => rounds >= ROUNDS[preset]),
);
