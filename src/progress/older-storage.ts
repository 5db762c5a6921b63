// Releases before players kept their counts in `localStorage`. These are their shapes, and the facts that they become.
// The same value always gives the same facts, so taking one in twice doubles nothing.
import * as v from 'valibot';
import { diceSetSchema } from '../games/dice/face.ts';
import { DAY } from '../table/days.ts';
import type { Millis } from '../table/game.ts';
import { digest } from '../table/secret.ts';
import { countSchema } from '../validation/schemas.ts';
import { CLIMBS, RUNS, SOLVES } from './bests.ts';
import { daySchema, progressOfTry, RACES } from './daily-race.ts';
import { ANSWERS, BEGUN_DAYS } from './dice.ts';
import type { Fact } from './fact.ts';
import { factOf } from './kind.ts';
import { CLEARED, OWN_DICE } from './settings.ts';

/** Below that of anything that is chosen since, which is a time. */
export const OLDER_VERSION = 1;

const shortName = (value: unknown): string => `older-${digest(JSON.stringify(value)).slice(0, 10)}`;

export const olderBestsSchema = v.object({
  solo: v.record(v.string(), v.object({ cards: v.number(), game: v.string() })),
  climb: v.number(),
  fastest: v.record(v.string(), v.number()),
  solves: v.array(
    v.object({ card: v.string(), pieces: v.number(), difficulty: v.number(), time: v.number() }),
  ),
});

/** They have no dates, so each is given its place in the list, which comes before any real time. */
export function factsOfBests({
  solo,
  climb,
  fastest,
  solves,
}: v.InferOutput<typeof olderBestsSchema>): Fact[] {
  const cardless = Object.entries(fastest)
    .map(([pieces, time]) => ({ at: 0, pieces: Number(pieces), difficulty: null, time }))
    .filter((best) => !solves.some(({ pieces, time }) => pieces === best.pieces && time === best.time));
  return [
    ...solves.map(({ card, ...solve }, at) => factOf(SOLVES, card, { at, ...solve }, 0)),
    ...cardless.map((best) => factOf(SOLVES, shortName(best), best, 0)),
    ...Object.entries(solo).map(([kind, { cards, game }]) => factOf(RUNS, game, { at: 0, kind, cards }, 0)),
    ...(climb > 0 ? [factOf(CLIMBS, 'older', climb, 0)] : []),
  ];
}

const { times, spent, isOnTime, code, friend } = daySchema.entries;

/** A day of version 1 has no table and no friend. */
export const olderDaysSchema = v.record(
  v.pipe(v.string(), v.isoDate()),
  v.object({ times, spent, isOnTime, code: v.optional(code, null), friend: v.optional(friend, null) }),
);

/** `begun` says when the tables that are still kept were opened. Without one, a try is put at the end of its day. */
export function factsOfDays(
  days: v.InferOutput<typeof olderDaysSchema>,
  begun: ReadonlyMap<string, Millis>,
): Fact[] {
  return Object.entries(days).map(([day, kept]) => {
    const begunAt = begun.get(kept.code ?? '') ?? Date.parse(day) + (kept.isOnTime ? 1 : 2) * DAY;
    const value = { ...kept, begunAt };
    return factOf(RACES, `${day}/${kept.code ?? shortName(kept)}`, value, progressOfTry(value));
  });
}

export const olderDeletedDaySchema = v.nullable(
  v.object({ day: v.string(), points: v.nullable(countSchema) }),
);

export function factsOfDeletedDay(deleted: v.InferOutput<typeof olderDeletedDaySchema>): Fact[] {
  if (!deleted) return [];
  const { day, points } = deleted;
  return [factOf(BEGUN_DAYS, `dice-${day}`, { at: Date.parse(day), ...(points !== null && { points }) }, 0)];
}

export const olderTrainerSchema = v.object({
  seed: v.string(),
  isAnswered: v.boolean(),
  streak: countSchema,
  best: countSchema,
});

/** The best streak and then the present one, each after a wrong answer, so that two devices' do not add up. */
export function factsOfTrainer({ seed, streak, best }: v.InferOutput<typeof olderTrainerSchema>): Fact[] {
  if (best === 0) return [];
  return [0, best, 0, streak].map((right, i) => factOf(ANSWERS, `${seed}/${i}`, { at: 0, right }, 0));
}

export const olderOwnDiceSchema = v.object({ dice: v.nullable(diceSetSchema), draft: v.unknown() });

export const factsOfOwnDice = ({ dice }: v.InferOutput<typeof olderOwnDiceSchema>): Fact[] =>
  dice ? [factOf(OWN_DICE, '', dice, OLDER_VERSION)] : [];

export const olderClearedSchema = v.array(v.string());

export const factsOfCleared = (codes: readonly string[]): Fact[] =>
  codes.map((code) => factOf(CLEARED, code, true, OLDER_VERSION));
