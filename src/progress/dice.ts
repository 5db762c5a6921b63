// What follows a player of dice: their daily games and their answers in the trainer.
import * as v from 'valibot';
import { dayAfter } from '../table/days.ts';
import type { Millis } from '../table/game.ts';
import { between, countSchema } from '../validation/schemas.ts';
import { daysInARow, type DayState, type Medal } from './daily.ts';
import { earliest, kindOf, momentSchema } from './kind.ts';
import { RESULTS, type Result } from './result.ts';

/** A daily game's code is this, its day, and a few letters for the try. */
export const DAY_PREFIX = 'dice-';

const CODE_OF_DAY = new RegExp(`^${DAY_PREFIX}(\\d{4}-\\d\\d-\\d\\d)\\b`);

export const dayOfCode = (code: string): string | undefined => CODE_OF_DAY.exec(code)?.[1];

export const DAILY_RESULTS = { ...RESULTS, prefix: RESULTS.prefix + DAY_PREFIX };

const begunSchema = v.object({
  at: momentSchema,
  /** For a game that an earlier release deleted, which left no result. */
  points: v.optional(countSchema),
  /** It was begun after its own day. */
  isLate: v.optional(v.boolean()),
});
type Begun = v.InferOutput<typeof begunSchema>;

/** By code, the daily games that were begun. So a game that is deleted, or on another device, has no second try. */
export const BEGUN_DAYS = kindOf({
  prefix: 'dice-day/',
  schema: begunSchema,
  rank: ({ at }) => earliest(at),
});

export interface DiceTry extends Pick<Begun, 'isLate'> {
  readonly code: string;
  readonly begunAt: Millis;
  /** Null until it is finished. */
  readonly points: number | null;
  readonly options?: unknown;
}

/** Day by day, the try that counts: the first begun. `dayOf` reads a code. */
export function firstTries(
  begun: ReadonlyMap<string, Begun>,
  results: Iterable<Result>,
  dayOf: (code: string) => string | undefined,
): Map<string, DiceTry> {
  const finished = [...results].map(({ code, begunAt, seats, options }): DiceTry => {
    return { code, begunAt, points: seats[0]!.score, options, isLate: begun.get(code)?.isLate };
  });
  const codes = new Set(finished.map(({ code }) => code));
  const others = [...begun].flatMap(([code, { at, points = null, isLate }]) =>
    codes.has(code) ? [] : { code, begunAt: at, points, isLate },
  );
  const latestFirst = [...finished, ...others].sort(
    (a, b) => b.begunAt - a.begunAt || (a.code < b.code ? 1 : -1),
  );
  return new Map(latestFirst.flatMap((one) => (dayOf(one.code) ? [[dayOf(one.code)!, one]] : [])));
}

/** It was begun on its own day, and is not finished. */
export const isUnderWay = (played?: DiceTry): boolean => played?.points === null && !played.isLate;

/** The days in a row whose game was begun on the day, and finished. */
export function streakOfTries(tries: ReadonlyMap<string, DiceTry>, today: string): number {
  const done = [...tries].flatMap(([day, { points, isLate }]) => (points === null || isLate ? [] : day));
  return daysInARow(new Set(done), today, isUnderWay(tries.get(dayAfter(today, -1))));
}

/** The name is null where the link gave none. */
const challengeSchema = v.object({ name: v.nullable(v.string()), points: countSchema });
export type Challenge = v.InferOutput<typeof challengeSchema>;

/** By day, the friend's score that the player last set out to beat. */
export const CHALLENGES = kindOf({ prefix: 'dice-challenge/', schema: challengeSchema });

const coachedSchema = v.object({
  /** The coach's own score on the same dice. */
  par: countSchema,
  /** The player's, from 0 to 100. Null where the game's log was gone before the coach saw it. */
  accuracy: v.nullable(between(0, 100)),
});
export type Coached = v.InferOutput<typeof coachedSchema>;

/** By code, what the coach made of a daily game. It is kept so that a medal can be shown without the coach. */
export const COACHED_DAYS = kindOf({
  prefix: 'dice-par/',
  schema: coachedSchema,
  rank: ({ accuracy }) => Number(accuracy !== null),
});

/** The least score that earns silver: four fifths of par. */
export const silverScore = (par: number): number => Math.ceil((4 * par) / 5);

export const diceMedal = (points: number, par: number): Medal =>
  points >= par ? 'gold' : points >= silverScore(par) ? 'silver' : 'bronze';

export function stateOfTry(played: DiceTry | undefined, coached: ReadonlyMap<string, Coached>): DayState {
  if (!played || played.points === null) return { stage: played ? 'begun' : 'new', medal: null };
  const par = coached.get(played.code)?.par;
  return { stage: 'done', medal: par === undefined ? null : diceMedal(played.points, par) };
}

/** `right` is 1 or 0. It is more where one fact stands for a streak that an earlier release counted. */
const answerSchema = v.object({ at: momentSchema, right: countSchema });

/** By the roll's seed. Only the first answer to each counts. */
export const ANSWERS = kindOf({ prefix: 'answer/', schema: answerSchema, rank: ({ at }) => earliest(at) });

export function trainerStreaks(answers: ReadonlyMap<string, v.InferOutput<typeof answerSchema>>): {
  streak: number;
  best: number;
} {
  let [streak, best] = [0, 0];
  for (const [, { right }] of [...answers].sort(([a, x], [b, y]) => x.at - y.at || (a < b ? -1 : 1))) {
    streak = right > 0 ? streak + right : 0;
    best = Math.max(best, streak);
  }
  return { streak, best };
}
