import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { profileIn } from '../../../progress/settings.ts';
import { parsePlayerCode } from '../../../protocol/player-code.ts';
import { isRefusal, refuse, type Refusal } from '../../../table/refusal.ts';
import { href, redirect } from '../../browser/route.ts';
import { toast } from '../../browser/toast.ts';
import { texts } from '../../language/texts.ts';
import { switchTo, type PersonId } from '../../storage/people.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import type { PageProps } from '../../ui/loading.tsx';
import { Screen } from '../../ui/screen.tsx';
import { appleDisplay } from '../device-name.ts';
import { turnSyncOn } from '../upkeep/sync.ts';
import { Failure } from './failure.tsx';
import { join, lookUp, type Found } from './join.ts';
import { MergeChoice } from './merge-choice.tsx';
import { canUsePasskeys, codeFromPasskey } from './passkeys.ts';
import { useTask } from './use-task.ts';
import css from './link-page.module.css';

const t = texts('player', 'link');

function arrive(person: PersonId, text: string): void {
  toast(text);
  redirect();
  switchTo(person);
}

/** `link` asks for a code or a passkey. `link/CODE` is what a QR code holds. */
export function LinkPage({ path: [given] }: PageProps): JSX.Element {
  const [typed, setTyped] = useState(given ?? '');
  const [found, setFound] = useState<Found | null>(null);
  const [byCode, byPasskey] = [useTask(), useTask()];

  async function find(text: string): Promise<Refusal | void> {
    const code = parsePlayerCode(text);
    const owner = code === null ? refuse('not-a-code') : await lookUp(code);
    if (isRefusal(owner)) return owner;
    if (owner.person === null) return setFound(owner);
    void turnSyncOn(owner.person);
    arrive(owner.person, t.already);
  }
  async function findByPasskey(): Promise<Refusal | void> {
    const answer = await codeFromPasskey();
    return isRefusal(answer) ? answer : find(answer.code);
  }
  function submit(event: Event): void {
    event.preventDefault();
    void byCode.run(() => find(typed));
  }
  async function merge(person: PersonId): Promise<Refusal | null> {
    const refusal = await join(found!, person);
    if (!refusal) arrive(person, t.linked);
    return refusal;
  }
  useEffect(() => void (given !== undefined && byCode.run(() => find(given))), []);

  if (found) {
    return (
      <Screen key="merge" title={t.title}>
        <MergeChoice
          profile={profileIn(found.profile)}
          note={t.note}
          isLink
          onMerge={merge}
          onCancel={() => redirect()}
        />
      </Screen>
    );
  }
  return (
    <Screen title={t.title}>
      <form class={`paper stack ${css.form}`} onSubmit={submit}>
        <p>{appleDisplay() === 'app' ? t.fromSafari : t.how}</p>
        <TextField
          label={t.code}
          note={t.recovery}
          value={typed}
          error={byCode.failure ?? undefined}
          onChange={setTyped}
        />
        <Button kind="primary" submits disabled={byCode.isBusy}>
          {t.go}
        </Button>
      </form>
      <div class="row centred">
        {canUsePasskeys() && (
          <Button icon="key" disabled={byPasskey.isBusy} onClick={() => byPasskey.run(findByPasskey)}>
            {t.passkey}
          </Button>
        )}
        <Button icon="open" href={href('me', 'data')}>
          {t.file}
        </Button>
      </div>
      {byPasskey.failure && (
        <div class="paper">
          <Failure text={byPasskey.failure} />
        </div>
      )}
    </Screen>
  );
}
