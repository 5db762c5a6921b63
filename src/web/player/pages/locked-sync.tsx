import type { JSX } from 'preact';
import { texts } from '../../language/texts.ts';
import { me } from '../../storage/people.ts';
import { Button } from '../../ui/button.tsx';
import { syncing } from '../link-state.ts';
import { isLocked } from '../pass.ts';
import { sync } from '../upkeep/sync.ts';
import { askPassphrase } from '../with-passphrase.ts';

const t = texts('player', 'locked');

/** A sync never asks for the passphrase, so the pages that rely on one say when it is waiting for it. */
export function LockedSync(): JSX.Element | null {
  if (!isLocked.value || !syncing.value.isOn) return null;
  return (
    <section class="paper stack">
      <p>{t.text}</p>
      <Button icon="key" onClick={async () => (await askPassphrase()) && sync(me.peek())}>
        {t.give}
      </Button>
    </section>
  );
}
