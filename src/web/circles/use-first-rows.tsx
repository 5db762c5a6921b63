import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayerId } from '../../table/action.ts';
import { texts } from '../language/texts.ts';
import { Button } from '../ui/button.tsx';

const t = texts('online', 'invitees');

const FIRST_SHOWN = 8;

/** Keeps a club's list short: its first rows and the player's own, and a button for the rest. */
export function useFirstRows<Row extends { readonly player: PlayerId }>(
  rows: readonly Row[],
  me: PlayerId,
): [shown: readonly Row[], more: JSX.Element | null] {
  const [showsAll, setShowsAll] = useState(false);
  const shown = rows.filter(({ player }, index) => showsAll || index < FIRST_SHOWN || player === me);
  const more = (
    <Button kind="quiet" icon="down" onClick={() => setShowsAll(true)}>
      {t.more}
    </Button>
  );
  return [shown, shown.length < rows.length ? more : null];
}
