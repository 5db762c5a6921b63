// The dice as a round of a tournament.
import * as v from 'valibot';
import type { Format, RoundRules } from '../../table/round-rules.ts';
import { dice, type DiceTypes } from './game.ts';
import { optionsSchema, type DiceOptions } from './options.ts';
import { splitRoll } from './split-roll.ts';

/** For each turn played, and each step of a handicap. A turn brings about 7. */
export const HANDICAP_POINTS = 1;

const tables: RoundRules<DiceTypes, DiceOptions> = {
  game: dice,
  optionsSchema: v.pipe(
    v.looseObject({ hints: v.optional(v.unknown(), false) }),
    v.transform((given): unknown => given),
    optionsSchema,
  ),
  tableOptions: (options) => ({ ...options, firstSeatStarts: true }),
  // A game that is stopped counts the turns that everyone has had.
  mark(_options, { sheet }, earned, handicap) {
    const turns = earned
      .slice(0, Math.min(...sheet.map(({ length }) => length)))
      .filter((points) => points !== null);
    return { score: turns.reduce((total, points) => total + points + handicap * HANDICAP_POINTS, 0) };
  },
};

export const diceRounds: Readonly<Record<Format, RoundRules>> = {
  tables,
  duplicate: { ...tables, highlight: splitRoll },
};
