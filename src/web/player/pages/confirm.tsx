import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Refusal } from '../../../table/refusal.ts';
import { texts } from '../../language/texts.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Toggle } from '../../ui/fields.tsx';
import { Failure } from './failure.tsx';
import { useTask } from './use-task.ts';

const t = texts('player', 'confirm');

interface Props {
  readonly title: string;
  /** The button's text. */
  readonly action: string;
  /** It destroys progress, so one stray tap must not be enough. */
  readonly isGrave?: boolean;
  /** What will happen. */
  readonly children: ComponentChildren;
  onConfirm(): Promise<Refusal | null | void>;
  onClose(): void;
}

/** Asks before something that nobody can take back, and closes once it is done. */
export function Confirm({ title, action, isGrave, children, onConfirm, onClose }: Props): JSX.Element {
  const task = useTask();
  const [isUnderstood, setUnderstood] = useState(!isGrave);
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      {isGrave && <Toggle label={t.understood} value={isUnderstood} onChange={setUnderstood} />}
      <Failure text={task.failure} />
      <div class="row filled">
        <Button onClick={onClose}>{t.cancel}</Button>
        <Button
          icon="trash"
          disabled={!isUnderstood || task.isBusy}
          onClick={() => task.run(async () => (await onConfirm()) ?? onClose())}
        >
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
