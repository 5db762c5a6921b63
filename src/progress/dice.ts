// What follows a player of dice: their daily games and their answers in the trainer.
import * as v from 'valibot';
import type { Millis } from '../table/game.ts';
import { countSchema } from '../validation/schemas.ts';
import { earliest, kindOf, momentSchema } from './kind.ts';
import type { Result } from './result.ts';

/** `points` is for a game that an earlier release deleted, which left no result. */
const begunSchema = v.object({ at: momentSchema, points: v.optional(countSchema) });

/** By code, the daily games that were begun. So a game that is deleted, or on another device, has no second try. */
export const BEGUN_DAYS = kindOf({
  prefix: 'dice-day/',
  schema: begunSchema,
  rank: ({ at }) => earliest(at),
});

export interface DiceTry {
  readonly code: string;
  readonly begunAt: Millis;
  /** Null until it is finished. */
  readonly points: number | null;
  readonly options?: unknown;
}

/** Day by day, the try that counts: the first begun. `dayOf` reads a code. */
export function firstTries(
  begun: ReadonlyMap<string, v.InferOutput<typeof begunSchema>>,
  results: Iterable<Result>,
  dayOf: (code: string) => string | undefined,
): Map<string, DiceTry> {
  const finished = [...results].map(({ code, begunAt, seats, options }): DiceTry => {
    return { code, begunAt, points: seats[0]!.score, options };
  });
  const codes = new Set(finished.map(({ code }) => code));
  const others = [...begun].flatMap(([code, { at, points = null }]) =>
    codes.has(code) ? [] : { code, begunAt: at, points },
  );
  const latestFirst = [...finished, ...others].sort(
    (a, b) => b.begunAt - a.begunAt || (a.code < b.code ? 1 : -1),
  );
  return new Map(latestFirst.flatMap((one) => (dayOf(one.code) ? [[dayOf(one.code)!, one]] : [])));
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
