import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { topDialog } from '../browser/open-dialogs.ts';
import { Notice, NoticeArea } from '../ui/notice.tsx';
import { storageTrouble } from '../storage/stored.ts';
import { spoken, toasts } from '../browser/toast.ts';
import { dismissUndos, latestUndo, takeUndo } from '../browser/undo.ts';
import { isUpdateOffered, reloadLatest } from '../browser/update.ts';
import { alarmNeedsTap } from '../games/ubongo/tools/companion/alarm.ts';
import { texts } from '../language/texts.ts';

const t = texts('app', 'notices');
const alarm = texts('app', 'alarm');

function undoByKey(event: KeyboardEvent): void {
  const isUndo = event.key === 'z' && (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.repeat;
  if (!isUndo || (event.target as Element).matches('textarea, input[type=text]')) return;
  event.preventDefault();
  takeUndo();
}

function UndoNotice({ text }: { text: string }): JSX.Element {
  useEffect(() => {
    addEventListener('keydown', undoByKey);
    return () => removeEventListener('keydown', undoByKey);
  }, []);
  return (
    <Notice isInteractive>
      {text}
      <Button onClick={takeUndo}>{t.undo}</Button>
      <Button icon="close" label={t.dismiss} onClick={dismissUndos} />
    </Notice>
  );
}

/** Messages over any screen, and what is said to screen readers. */
export function Notices(): JSX.Element {
  const [isPutOff, setPutOff] = useState(false);
  const layer = useRef<HTMLDivElement>(null);
  const trouble = storageTrouble.value;
  const dialog = topDialog.value;
  const offer = latestUndo.value;
  const home = useRef<HTMLDivElement>(null);
  // All that is outside an open dialog is inert, so the notices move into it.
  useLayoutEffect(() => (dialog ?? home.current!).append(layer.current!), [dialog]);
  return (
    <aside aria-label={t.notices}>
      <div ref={home}>
        <NoticeArea elementRef={layer} aria-live="polite">
          {offer && (!dialog || offer.dialogs.includes(dialog)) && <UndoNotice text={offer.text} />}
          {toasts.value.map(({ id, text }) => (
            <Notice key={id}>{typeof text === 'string' ? text : text()}</Notice>
          ))}
          {alarmNeedsTap.value && <Notice>{alarm.tap}</Notice>}
          {trouble && (
            <Notice isInteractive>
              {t[trouble]}
              <Button icon="close" label={t.dismiss} onClick={() => (storageTrouble.value = null)} />
            </Notice>
          )}
          {isUpdateOffered.value && !isPutOff && (
            <Notice isInteractive>
              {t.ready}
              <Button onClick={reloadLatest}>{t.update}</Button>
              <Button icon="close" label={t.dismiss} onClick={() => setPutOff(true)} />
            </Notice>
          )}
        </NoticeArea>
      </div>
      <div class="unseen" role="log">
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </aside>
  );
}
