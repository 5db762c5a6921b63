import type { JSX } from 'preact';
import { LESSONS } from '../../../../games/dice/lessons/lessons.ts';
import { LESSON_STARS, starsByLesson } from '../../../../progress/lessons.ts';
import { factsOf } from '../../../storage/facts.ts';
import { NotFound } from '../../../ui/error-page.tsx';
import { Loading, type PageProps } from '../../../ui/loading.tsx';
import { LessonScreen } from './lesson-screen.tsx';
import { PathMap } from './path-map.tsx';

/** `path` is the map, and `path/N` a lesson. */
export default function Path({ path: [name] }: PageProps): JSX.Element {
  const facts = factsOf(LESSON_STARS);
  if (!facts) return <Loading />;
  if (name === undefined) return <PathMap stars={starsByLesson(facts)} />;
  const number = Number(name);
  return name === `${number}` && LESSONS[number - 1] ? (
    <LessonScreen key={number} number={number} />
  ) : (
    <NotFound />
  );
}
