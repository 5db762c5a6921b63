import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Layout } from '../../../../games/ubongo/card.ts';
import { texts } from '../../../language/texts.ts';
import { Button } from '../../../ui/button.tsx';
import { kindOf } from '../phrases/names.ts';

const t = texts('ubongo', 'board');

/** In milliseconds, how long it waits for its second tap. */
const RAISED_FOR = 6000;

interface Props {
  readonly puzzle: Layout;
  /** Whose card it is, where several people share the screen. */
  readonly name?: string;
  /** It shows the flag alone, and its text is its label. */
  readonly isBare?: boolean;
  readonly class?: string;
  onGiveUp(): void;
}

/** A move cannot be undone, and a finger that misses a piece, or the menu's Resume, lands here. So it takes two taps. */
export function GiveUpButton({ puzzle, name, isBare, class: extra, onGiveUp }: Props): JSX.Element {
  const kind = kindOf(puzzle);
  const text = name === undefined ? t.giveUp({ kind }) : t.giveUpFor({ kind, name });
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
