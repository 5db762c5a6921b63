// A player's stars on the path of dice lessons.
import * as v from 'valibot';
import { between } from '../validation/schemas.ts';
import { kindOf } from './kind.ts';
import { MOST_STARS } from './path.ts';

export const LESSON_COUNT = 30;

const starsSchema = v.object({ stars: between(1, MOST_STARS) });

/** By the lesson's number, from 1. The most stars count. */
export const LESSON_STARS = kindOf({ prefix: 'lesson/', schema: starsSchema, rank: ({ stars }) => stars });

/** Lesson by lesson, with 0 for one that is not done. */
export const starsByLesson = (facts: ReadonlyMap<string, v.InferOutput<typeof starsSchema>>): number[] =>
  Array.from({ length: LESSON_COUNT }, (_, i) => facts.get(`${i + 1}`)?.stars ?? 0);
