import type { JSX } from 'preact';
import { Button } from '../../../ui/button.tsx';
import css from './move-button.module.css';

export interface OfferedMove {
  readonly label: string;
  readonly note?: string;
  readonly repeats?: boolean;
  /** Without it, the button is off. */
  readonly act?: () => unknown;
}

interface Props extends OfferedMove {
  readonly isPrimary?: boolean;
}

/** A move's button. It is never `disabled`, which would take the keyboard's focus away between turns. */
export function MoveButton({ label, note, isPrimary, repeats, act }: Props): JSX.Element {
  return (
    <Button
      kind={isPrimary ? 'primary' : undefined}
      class={`${css.move} ${act ? '' : css.off}`}
      aria-disabled={!act}
      repeats={repeats}
      onClick={() => act?.()}
    >
      <span>{label}</span> {note && <span class={css.note}>{note}</span>}
    </Button>
  );
}
