import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { joinCircle, peekCircle } from '../../client/circles.ts';
import { isRefusal } from '../../table/refusal.ts';
import { BASE, href, redirect } from '../browser/route.ts';
import { named } from '../language/formats.ts';
import { texts } from '../language/texts.ts';
import { lookOf } from '../player/profile.ts';
import { Loading } from '../ui/loading.tsx';
import { Screen } from '../ui/screen.tsx';
import { EnteringForm } from './entering.tsx';
import { Pitch } from './pitch.tsx';
import { UnansweredPage } from './unanswered.tsx';
import { useAnswer } from './use-answer.ts';

const t = texts('circles', 'join');
const list = texts('circles', 'list');

/** Where a circle's link leads. A member goes straight on to the circle. */
export function JoinPage({ link }: { link: string }): JSX.Element {
  const [circle, askAgain] = useAnswer((token) => peekCircle(BASE, token, link), link);
  const id = circle && !isRefusal(circle) ? circle.id : undefined;
  useEffect(() => void (id && redirect('circles', id)), [id]);
  if (circle === undefined || isRefusal(circle))
    return <UnansweredPage refusal={circle} onRetry={askAgain} />;
  if (id) return <Loading />;
  return (
    <Screen title={t.title} back={href('circles')} isWide>
      <Pitch
        title={named(circle.name)}
        note={list.size({ count: circle.size })}
        members={[{ name: '', look: lookOf() }]}
      >
        <EnteringForm
          action={t.join}
          enter={(token, memberName) => joinCircle(BASE, token, link, memberName)}
          onEntered={(joined) => redirect('circles', joined)}
        />
      </Pitch>
    </Screen>
  );
}
