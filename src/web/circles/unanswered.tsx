import type { JSX } from 'preact';
import type { Refusal } from '../../table/refusal.ts';
import { href } from '../browser/route.ts';
import { texts } from '../language/texts.ts';
import { Failure } from '../player/pages/failure.tsx';
import { wordFailure } from '../player/pages/use-task.ts';
import { Button } from '../ui/button.tsx';
import { ErrorPage } from '../ui/error-page.tsx';
import { Loading } from '../ui/loading.tsx';
import { isPassing } from '../../protocol/refusals.ts';

const t = texts('circles', 'list');

interface Props {
  /** Undefined while the answer is on its way. */
  readonly refusal: Refusal | undefined;
  onRetry(): void;
}

/** In place of a page. */
export function UnansweredPage({ refusal, onRetry }: Props): JSX.Element {
  if (!refusal) return <Loading />;
  return (
    <ErrorPage title={t.title} text={wordFailure(refusal) ?? ''}>
      {isPassing(refusal) ? (
        <Button kind="primary" icon="turn" onClick={onRetry}>
          {t.retry}
        </Button>
      ) : (
        <Button kind="primary" icon="heart" href={href('circles')}>
          {t.mine}
        </Button>
      )}
    </ErrorPage>
  );
}

/** In place of a part of one. */
export function Unanswered({ refusal, onRetry }: Props): JSX.Element {
  if (!refusal) return <small role="status">{t.loading}</small>;
  return (
    <>
      <Failure text={wordFailure(refusal)} />
      <Button icon="turn" onClick={onRetry}>
        {t.retry}
      </Button>
    </>
  );
}
