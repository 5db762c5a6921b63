// Ubongo as a round of a tournament.
import * as v from 'valibot';
import type { Format, Handicap, RoundRules } from '../../table/round-rules.ts';
import { between } from '../../validation/schemas.ts';
import { SIDES, type Side } from './card.ts';
import { cardsSchema, duplicate, type DuplicateTypes } from './duplicate/game.ts';
import { splitCard, type SplitCard } from './duplicate/highlight.ts';
import { ubongo, type UbongoTypes } from './game.ts';
import { MAX_TIMER, MIN_TIMER, SECONDS, VARIANTS } from './options.ts';
import { countSolved } from './time-trial.ts';

const sideSchema = v.optional(v.picklist(SIDES), 'easy');
// A race with no sand could keep the room waiting for ever.
const timerSchema = v.optional(v.union([between(MIN_TIMER, MAX_TIMER), v.literal('auto')]), 'auto');

const tablesSchema = v.strictObject({
  side: sideSchema,
  timer: timerSchema,
  variant: v.optional(v.picklist(VARIANTS), 'none'),
  // With as many colours as players, tables of every size finish together.
  fewerColours: v.optional(v.boolean(), true),
});

export type TablesRound = v.InferOutput<typeof tablesSchema>;

/** Each step of a handicap is an easier side or, where there is none, a card's head start. */
const easierBy = (side: Side, handicap: Handicap): number => Math.min(handicap, SIDES.indexOf(side));

const tables: RoundRules<UbongoTypes, TablesRound> = {
  game: ubongo,
  optionsSchema: tablesSchema,
  tableOptions: (options, handicaps) => ({
    ...options,
    handicap: handicaps.map((handicap) => {
      const steps = easierBy(options.side, handicap);
      return steps === 0 ? null : SIDES[SIDES.indexOf(options.side) - steps];
    }),
  }),
  mark: ({ side }, _state, earned, handicap) => ({
    score: earned.reduce<number>((total, cards) => total + (cards ?? 0), handicap - easierBy(side, handicap)),
  }),
};

const duplicateSchema = v.strictObject({
  side: sideSchema,
  timer: timerSchema,
  cards: v.optional(cardsSchema, 5),
});

export type DuplicateRound = v.InferOutput<typeof duplicateSchema>;

/** The sand for each card, before any handicap. */
export const duplicateSeconds = ({ side, timer }: DuplicateRound): number =>
  timer === 'auto' ? 2 * SECONDS[side] : timer;

/** The cards stay the same, so a handicap slows the player's clock: more sand, and shorter times. */
export const slowedBy = (handicap: Handicap): number => 1 + handicap / 2;

const alone: RoundRules<DuplicateTypes, DuplicateRound, SplitCard> = {
  game: duplicate,
  optionsSchema: duplicateSchema,
  tableOptions: (options, [handicap]) => ({
    ...options,
    timer: Math.round(duplicateSeconds(options) * slowedBy(handicap!)),
  }),
  mark: (_options, { times }, _earned, handicap) => ({
    score: countSolved(times),
    time: Math.round(times.reduce<number>((sum, time) => sum + (time ?? 0), 0) / slowedBy(handicap)),
  }),
  highlight: splitCard,
};

export const ubongoRounds: Readonly<Record<Format, RoundRules>> = { tables, duplicate: alone };
