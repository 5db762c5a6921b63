import { LESSON_COUNT, LESSON_STARS, starsByLesson } from '../../../../progress/lessons.ts';
import { factsOf } from '../../../storage/facts.ts';

/** Where the player stands on the path. `next` counts from 1, and is null at its end. Undefined until that is read. */
export function pathState(): { next: number | null; levels: number; stars: number } | undefined {
  const facts = factsOf(LESSON_STARS);
  if (!facts) return undefined;
  const stars = starsByLesson(facts);
  return { next: stars.indexOf(0) + 1 || null, levels: LESSON_COUNT, stars: stars.reduce((a, b) => a + b) };
}
