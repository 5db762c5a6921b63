import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';
import { noteOpenDialog } from '../browser/open-dialogs.ts';
import { texts } from '../language/texts.ts';
import css from './dialog.module.css';

const t = texts('app', 'controls');

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, children, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  // Selecting text, or dragging a slider, may end outside the paper: that is no tap on the backdrop.
  const isBackdropPressed = useRef(false);
  // A second Escape closes the element by itself, even if its owner goes on rendering it.
  useLayoutEffect(() => void (dialog.current!.open || dialog.current!.showModal()));
  useLayoutEffect(() => {
    const element = dialog.current!;
    const noteClosed = noteOpenDialog(element);
    return () => {
      // Closing it before it is removed gives the focus back to whatever opened it.
      element.close();
      noteClosed();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={css.dialog}
      aria-labelledby={id}
      onCancel={(event) => {
        // The `close` event comes a frame later, by when another dialog may have been asked for.
        if (event.target !== event.currentTarget || !event.cancelable) return;
        event.preventDefault();
        onClose();
      }}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onPointerDown={(event) => (isBackdropPressed.current = event.target === event.currentTarget)}
      onClick={(event) => isBackdropPressed.current && event.target === event.currentTarget && onClose()}
    >
      <div class="paper stack">
        <div class="row spread">
          <h2 id={id}>{title}</h2>
          <Button kind="quiet" icon="close" label={t.close} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
