import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { fetchCircle } from '../../client/circles.ts';
import { circleIdSchema } from '../../protocol/circle.ts';
import type { Millis } from '../../table/game.ts';
import { isRefusal, refuse } from '../../table/refusal.ts';
import { BASE } from '../browser/route.ts';
import { CirclePage } from './circle-page.tsx';
import { shareDailies } from './entering.tsx';
import { MembersPage } from './members-page.tsx';
import { UnansweredPage } from './unanswered.tsx';
import { useAnswer } from './use-answer.ts';

/** For while the link is on show, and people are expected. */
const ARRIVALS_EVERY: Millis = 4000;

/** Keeps one circle up to date for its two pages. */
export function CirclePages({ id, showsMembers }: { id: string; showsMembers: boolean }): JSX.Element {
  const [circle, askAgain] = useAnswer(
    async (token) => (v.is(circleIdSchema, id) ? fetchCircle(BASE, token, id) : refuse('no-such-circle')),
    id,
  );
  const isMember = circle !== undefined && !isRefusal(circle);
  // The answer to a join may have been lost, or the page reloaded before it came.
  useEffect(() => void (isMember && shareDailies()), [isMember]);
  const showsLink = isMember && (showsMembers || circle.members.length === 1);
  useEffect(() => {
    const look = (): void => void (document.hidden || !navigator.onLine || askAgain());
    const timer = showsLink ? setInterval(look, ARRIVALS_EVERY) : undefined;
    return () => clearInterval(timer);
  }, [showsLink]);
  if (!isMember) return <UnansweredPage refusal={circle} onRetry={askAgain} />;
  return showsMembers ? <MembersPage circle={circle} onChange={askAgain} /> : <CirclePage circle={circle} />;
}
