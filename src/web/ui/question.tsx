import type { ComponentChildren, JSX } from 'preact';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import type { IconName } from './icon.tsx';

interface Props {
  readonly title: string;
  /** The texts of the safe answer, and of the other. */
  readonly no: string;
  readonly yes: string;
  readonly icon: IconName;
  /** What will happen. */
  readonly children: ComponentChildren;
  onYes(): unknown;
  onClose(): void;
}

/** Asks before something that other players see at once, so that there is no undoing it. */
export function Question({ title, no, yes, icon, children, onYes, onClose }: Props): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <Button kind="primary" autofocus onClick={onClose}>
        {no}
      </Button>
      <Button icon={icon} onClick={() => (onClose(), onYes())}>
        {yes}
      </Button>
    </Dialog>
  );
}
