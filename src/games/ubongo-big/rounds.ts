// The big box as a round of a tournament.
import * as v from 'valibot';
import type { Format, RoundRules } from '../../table/round-rules.ts';
import { duplicateRules, easedSide, roundTimerSchema, type DuplicateRound } from '../ubongo/round-rules.ts';
import { bigDuplicate } from './duplicate.ts';
import { ubongoBig, type UbongoBigTypes } from './game.ts';
import { meritOfGems } from './gems.ts';
import { GEM_RULES, SECONDS, type GemRule } from './options.ts';
import { SIDES } from './side.ts';

const tablesSchema = v.strictObject({
  side: v.optional(v.picklist(SIDES), 'easy'),
  timer: roundTimerSchema,
  gems: v.optional(v.picklist(GEM_RULES), 'rows'),
});

export type BigTablesRound = v.InferOutput<typeof tablesSchema>;

/** Where there is no easier side, a step of a handicap is a gem of the player's best colour, or 6 points, about a round's win. */
export const HEAD_START: Readonly<Record<GemRule, number>> = { rows: 1, bag: 6 };

const tables: RoundRules<UbongoBigTypes, BigTablesRound> = {
  game: ubongoBig,
  optionsSchema: tablesSchema,
  tableOptions: (options, handicaps) => ({
    ...options,
    handicap: handicaps.map((handicap) => easedSide(SIDES, options.side, handicap).side),
  }),
  // The gems are for solving the board, whoever then moves the pawn.
  earns: ({ type }) => type === 'claim',
  mark({ side, gems }, { won }, earned, handicap, seat) {
    const own = won[seat]!.filter((_, round) => typeof earned[round] === 'number');
    const merit = meritOfGems(own.flat(), gems);
    return { ...merit, score: merit.score + HEAD_START[gems] * easedSide(SIDES, side, handicap).spare };
  },
};

/** Both runs of the sand. */
export const duplicateSeconds = ({ timer }: DuplicateRound): number =>
  timer === 'auto' ? 2 * SECONDS : timer;

export const ubongoBigRounds: Readonly<Record<Format, RoundRules>> = {
  tables,
  duplicate: duplicateRules(bigDuplicate, SIDES, duplicateSeconds),
};
