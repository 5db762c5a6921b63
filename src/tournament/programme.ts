// What an organiser plans: the rounds, and when they start.
import * as v from 'valibot';
import { roundRules } from '../games/rounds.ts';
import { isRefusal, refuse, type Refusal } from '../table/refusal.ts';
import { FORMATS } from '../table/round-rules.ts';
import { between, wordSchema } from '../validation/schemas.ts';
import { MAX_PAUSE, MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS } from './limits.ts';

export const plannedRoundSchema = v.object({
  game: wordSchema(1, 32),
  format: v.optional(v.picklist(FORMATS), 'tables'),
  options: v.optional(v.unknown()),
});
export type PlannedRound = v.InferOutput<typeof plannedRoundSchema>;

/** The seconds after which each round follows the last. With null, the organiser starts each. */
export const pauseSchema = v.nullable(between(0, MAX_PAUSE));

export const programmeSchema = v.object({
  rounds: v.pipe(v.array(plannedRoundSchema), v.minLength(1), v.maxLength(MAX_ROUNDS)),
  /** The first round starts by itself once this many have joined. */
  startAt: v.optional(v.nullable(between(MIN_PLAYERS, MAX_PLAYERS)), null),
  pause: v.optional(pauseSchema, null),
});
export type Programme = v.InferOutput<typeof programmeSchema>;

type PlanRefusal = Refusal<'bad-options' | 'unknown-game'>;

/** The round with its defaults written out, so that a later version's defaults cannot change it. */
export function inFull(round: PlannedRound): PlannedRound | PlanRefusal {
  const rules = roundRules(round);
  if (!rules) return refuse('unknown-game');
  const options = v.safeParse(rules.optionsSchema, round.options ?? {});
  return options.success ? { ...round, options: options.output } : refuse('bad-options');
}

export function allInFull(rounds: readonly PlannedRound[]): PlannedRound[] | PlanRefusal {
  const full = rounds.map(inFull);
  return (full.find(isRefusal) as PlanRefusal | undefined) ?? (full as PlannedRound[]);
}
