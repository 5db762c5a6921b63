// Ubongo as a round of a tournament.
import * as v from 'valibot';
import type { Format, RoundRules } from '../../table/round-rules.ts';
import { SIDES, type Side } from './side.ts';
import { duplicate } from './duplicate/game.ts';
import { ubongo, type UbongoTypes } from './game.ts';
import { SECONDS, VARIANTS } from './options.ts';
import { duplicateRules, easedSide, roundTimerSchema, type DuplicateRound } from './round-rules.ts';

const tablesSchema = v.strictObject({
  side: v.optional(v.picklist(SIDES), 'easy'),
  timer: roundTimerSchema,
  variant: v.optional(v.picklist(VARIANTS), 'none'),
  // With as many colours as players, tables of every size finish together.
  fewerColours: v.optional(v.boolean(), true),
});

export type TablesRound = v.InferOutput<typeof tablesSchema>;

/** Where there is no easier side, a step of a handicap is a card's head start. */
const tables: RoundRules<UbongoTypes, TablesRound> = {
  game: ubongo,
  optionsSchema: tablesSchema,
  tableOptions: (options, handicaps) => ({
    ...options,
    handicap: handicaps.map((handicap) => easedSide(SIDES, options.side, handicap).side),
  }),
  mark: ({ side }, _state, earned, handicap) => ({
    score: earned.reduce<number>(
      (total, cards) => total + (cards ?? 0),
      easedSide(SIDES, side, handicap).spare,
    ),
  }),
};

export const duplicateSeconds = ({ side, timer }: DuplicateRound<Side>): number =>
  timer === 'auto' ? 2 * SECONDS[side] : timer;

export const ubongoRounds: Readonly<Record<Format, RoundRules>> = {
  tables,
  duplicate: duplicateRules(duplicate, SIDES, duplicateSeconds),
};
