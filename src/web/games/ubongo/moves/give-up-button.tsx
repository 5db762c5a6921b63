import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { texts } from '../../../language/texts.ts';
import { Button } from '../../../ui/button.tsx';

const t = texts('ubongo', 'board');

/** In milliseconds, how long it waits for its second tap. */
const RAISED_FOR = 6000;

interface Props {
  readonly text?: string;
  /** It shows the flag alone, and the text names it. */
  readonly isBare?: boolean;
  readonly class?: string;
  onGiveUp(): void;
}

/** A move cannot be undone, and a finger that misses a piece, or the menu's Resume, lands here. So it takes two taps. */
export function GiveUpButton({ text = t.giveUp, isBare, class: extra, onGiveUp }: Props): JSX.Element {
  const [isRaised, setRaised] = useState(false);
  useEffect(() => {
    const timer = isRaised ? setTimeout(() => setRaised(false), RAISED_FOR) : undefined;
    return () => clearTimeout(timer);
  }, [isRaised]);
  return (
    <Button
      class={extra}
      icon={isRaised ? undefined : 'flag'}
      label={isBare && !isRaised ? text : undefined}
      onClick={() => (isRaised ? onGiveUp() : setRaised(true))}
    >
      {isRaised ? t.giveUpNow : !isBare && text}
    </Button>
  );
}
