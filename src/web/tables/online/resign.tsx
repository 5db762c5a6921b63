import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { texts } from '../../language/texts.ts';

const t = texts('online', 'resign');

/** It asks first: the other players see the result at once, so there is no undoing it. */
export function ResignButton({ kind, onResign }: { kind?: 'quiet'; onResign(): unknown }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  function resign(): void {
    setAsking(false);
    onResign();
  }
  return (
    <>
      <Button kind={kind} icon="flag" onClick={() => setAsking(true)}>
        {t.resign}
      </Button>
      {isAsking && (
        <Dialog title={t.question} onClose={() => setAsking(false)}>
          <p>{t.warning}</p>
          <Button kind="primary" autofocus onClick={() => setAsking(false)}>
            {t.keep}
          </Button>
          <Button icon="flag" onClick={resign}>
            {t.resign}
          </Button>
        </Dialog>
      )}
    </>
  );
}
