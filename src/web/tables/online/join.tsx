import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseCode, parseTournamentCode } from '../../../protocol/code.ts';
import { AddressForm } from '../../ui/address-form.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { texts } from '../../language/texts.ts';
import css from './join.module.css';

const t = texts('app', 'join');

function addressOf(typed: string): string[] | null {
  const [table, night] = [parseCode(typed), parseTournamentCode(typed)];
  return table ? ['t', table] : night ? ['n', night] : null;
}

export function JoinButton(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="people" onClick={() => setOpen(true)}>
        {t.join}
      </Button>
      {isOpen && (
        <Dialog title={t.join} onClose={() => setOpen(false)}>
          <AddressForm class={css.form} label={t.code} wrong={t.wrong} action={t.go} addressOf={addressOf} />
        </Dialog>
      )}
    </>
  );
}
