import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { texts } from '../../../language/texts.ts';
import { Button } from '../../../ui/button.tsx';
import type { RaceProps } from './props.ts';

const t = texts('ubongo', 'board');

/** Runs a local table's clock on, for as long as it is shown. */
export function SkipButton({ view, hurry }: Pick<RaceProps, 'view' | 'hurry'>): JSX.Element {
  const [isSkipping, setSkipping] = useState(false);
  useEffect(() => void (isSkipping && hurry?.()), [isSkipping, view.n]);
  return (
    <Button icon="last" autofocus onClick={() => setSkipping(true)}>
      {t.skip}
    </Button>
  );
}
