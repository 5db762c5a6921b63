import { effect, useSignal } from '@preact/signals';
import { render, type JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { unlock } from '../../client/unlock.ts';
import { isRefusal } from '../../table/refusal.ts';
import { BASE, route } from '../browser/route.ts';
import { texts } from '../language/texts.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Toggle } from '../ui/fields.tsx';
import { isLocked, keepPass } from './pass.ts';

const t = texts('online', 'passphrase');
const refusals = texts('tables', 'refusals');

const MAX_LENGTH = 500;

function PassphraseDialog({ onClose }: { onClose(): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const isSending = useSignal(false);
  const [isShown, setShown] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const input = field.current!;
    if (isSending.value || input.value.trim() === '') return input.focus();
    isSending.value = true;
    setFailure(null);
    // A password manager may fill the field without an event, so it is read only now.
    const answer = await unlock(BASE, input.value);
    isSending.value = false;
    if (!isRefusal(answer)) return keepPass(answer.pass);
    setFailure(answer.refused in refusals ? refusals[answer.refused] : refusals.unknown);
    input.focus();
  }

  return (
    <Dialog title={t.title} onClose={onClose}>
      <form class="stack" method="post" onSubmit={(event) => void submit(event)}>
        <p>{t.why}</p>
        {/* Password managers file a password under a user's name. */}
        <input hidden readOnly name="username" autocomplete="username" value="Tablée" />
        <label class="field">
          {t.label}
          <input
            ref={field}
            type={isShown ? 'text' : 'password'}
            name="password"
            autocomplete="current-password"
            autocapitalize="none"
            autocorrect="off"
            spellcheck={false}
            enterkeyhint="go"
            maxLength={MAX_LENGTH}
            aria-invalid={failure !== null}
            autofocus
          />
        </label>
        {failure && (
          <small class="error" role="alert">
            {failure}
          </small>
        )}
        <Toggle label={t.show} value={isShown} onChange={setShown} />
        <Button kind="primary" submits disabled={isSending.value}>
          {t.go}
        </Button>
        <small>{t.without}</small>
      </form>
    </Dialog>
  );
}

/**
 * True once the passphrase is given, here or in another tab, or `waiver` is aborted. False if the dialog is closed, or
 * its page is left.
 */
export async function showPassphraseDialog(waiver?: AbortSignal): Promise<boolean> {
  if (waiver?.aborted) return true;
  const [here, home] = [route.peek(), document.body.appendChild(document.createElement('div'))];
  let stopWatching!: () => void;
  const isGiven = await new Promise<boolean>((resolve) => {
    render(<PassphraseDialog onClose={() => resolve(false)} />, home);
    waiver?.addEventListener('abort', () => resolve(true));
    stopWatching = effect(() => {
      if (route.value !== here) resolve(false);
      else if (!isLocked.value) resolve(true);
    });
  });
  stopWatching();
  render(null, home);
  home.remove();
  return isGiven;
}
