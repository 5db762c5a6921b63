import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Answer, Question } from '../../../../games/dice/coach/question.ts';
import { isRefusal, type Refusal } from '../../../../table/refusal.ts';
import { Button } from '../../../ui/button.tsx';
import { texts } from '../../../language/texts.ts';
import { ask } from './ask.ts';
import css from './coach-answer.module.css';

const t = texts('dice', 'coach');

type Cause = 'no-simd' | 'no-memory' | 'coach-failed' | 'impossible-roll';

interface Props<Q extends Question> {
  readonly question: Q;
  children(answer: Exclude<Answer<Q>, Refusal>): ComponentChildren;
}

/** Asks the coach, and shows its progress, then its answer or why there is none. */
export function CoachAnswer<Q extends Question>({ question, children }: Props<Q>): JSX.Element {
  const [tries, setTries] = useState(0);
  const key = JSON.stringify([question, tries]);
  const [reply, setReply] = useState<{ key: string; progress?: number; answer?: unknown } | null>(null);
  // The coach starts before its progress bar is painted.
  useLayoutEffect(() => {
    let isWanted = true;
    void ask(question, (progress) => isWanted && setReply({ key, progress })).then(
      (answer) => isWanted && setReply({ key, answer }),
    );
    return () => (isWanted = false);
  }, [key]);

  const { progress = 0, answer = undefined } = reply?.key === key ? reply : {};
  if (answer === undefined) {
    return (
      <label class={`stack centred ${css.working}`}>
        {t.working}
        <progress value={0.05 + 0.95 * progress} />
      </label>
    );
  }
  if (!isRefusal(answer)) return <>{children(answer as Exclude<Answer<Q>, Refusal>)}</>;
  const cause = (answer as Refusal<Cause>).refused;
  return (
    <div class="stack centred">
      <p role="alert">{t[cause]}</p>
      {(cause === 'no-memory' || cause === 'coach-failed') && (
        <Button icon="turn" onClick={() => setTries(tries + 1)}>
          {t.retry}
        </Button>
      )}
    </div>
  );
}
