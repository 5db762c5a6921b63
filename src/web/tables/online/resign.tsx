import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Question } from '../../ui/question.tsx';
import { texts } from '../../language/texts.ts';

const t = texts('online', 'resign');

interface Props {
  readonly kind?: 'quiet';
  /** The game is a round of a games night. */
  readonly isRound: boolean;
  onResign(): unknown;
}

export function ResignButton({ kind, isRound, onResign }: Props): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button kind={kind} icon="flag" onClick={() => setAsking(true)}>
        {t.resign}
      </Button>
      {isAsking && (
        <Question
          title={t.question}
          no={t.keep}
          yes={t.resign}
          icon="flag"
          onYes={onResign}
          onClose={() => setAsking(false)}
        >
          <p>{isRound ? t.noPoints : t.warning}</p>
        </Question>
      )}
    </>
  );
}
