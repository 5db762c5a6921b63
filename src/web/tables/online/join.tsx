import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseCode, parseTournamentCode } from '../../../protocol/code.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { go } from '../../browser/route.ts';
import { texts } from '../../language/texts.ts';
import css from './join.module.css';

const t = texts('app', 'join');

export function JoinButton(): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const [isWrong, setWrong] = useState(false);
  function submit(event: Event): void {
    event.preventDefault();
    const [table, night] = [parseCode(typed!), parseTournamentCode(typed!)];
    if (table) go('t', table);
    else if (night) go('n', night);
    else setWrong(true);
  }
  return (
    <>
      <Button icon="people" onClick={() => setTyped('')}>
        {t.join}
      </Button>
      {typed !== null && (
        <Dialog title={t.join} onClose={() => setTyped(null)}>
          <form class={`stack ${css.form}`} onSubmit={submit}>
            <TextField
              label={t.code}
              value={typed}
              error={isWrong ? t.wrong : undefined}
              autofocus
              onChange={setTyped}
            />
            <Button kind="primary" submits>
              {t.go}
            </Button>
          </form>
        </Dialog>
      )}
    </>
  );
}
