import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fetchMe, makeRecoveryCode, removePasskey } from '../../../client/me.ts';
import type { Me } from '../../../protocol/me.ts';
import { groupPlayerCode } from '../../../protocol/player-code.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import { BASE, link } from '../../browser/route.ts';
import { copy, download } from '../../browser/share.ts';
import { toast } from '../../browser/toast.ts';
import { wordDate } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { me } from '../../storage/people.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { changeSyncing } from '../link-state.ts';
import { shownName } from '../profile.ts';
import { tokenOf } from '../token.ts';
import { sendProfile, turnSyncOn } from '../upkeep/sync.ts';
import { Confirm } from './confirm.tsx';
import { Failure } from './failure.tsx';
import { canUsePasskeys, makePasskey } from './passkeys.ts';
import { ShownCode } from './shown-code.tsx';
import { useTask } from './use-task.ts';

const t = texts('player', 'wayBack');

interface Props {
  /** Null while the server keeps nothing for this player, or has not answered. */
  readonly account: Me | null;
  onChange(): void;
}

function RecoveryDialog({ code, onClose }: { code: string; onClose(): void }): JSX.Element {
  const text = `${t.fileText({ name: shownName(me.value), address: link('link') })}\n\n${groupPlayerCode(code)}\n`;
  return (
    <Dialog title={t.recovery} onClose={onClose}>
      <ShownCode code={code} />
      <p>{t.writeDown}</p>
      <div class="row filled">
        <Button icon="copy" onClick={() => copy(groupPlayerCode(code))}>
          {t.copy}
        </Button>
        <Button icon="download" onClick={() => download('tablee-code.txt', 'text/plain', text)}>
          {t.save}
        </Button>
      </div>
      <Button kind="primary" onClick={onClose}>
        {t.done}
      </Button>
    </Dialog>
  );
}

/** Passkeys and the recovery code: how to come back with no device left. */
export function WayBack({ account, onChange }: Props): JSX.Element {
  const task = useTask();
  const [code, setCode] = useState<string | null>(null);
  const [isReplacing, setReplacing] = useState(false);
  const [unwanted, setUnwanted] = useState<string | null>(null);
  const madeAt = account?.recoveryAt ?? null;

  function settle(): void {
    changeSyncing({ isOfferSettled: true });
    void turnSyncOn(me.value);
    onChange();
  }
  async function addPasskey(): Promise<Refusal | void> {
    const made = await makePasskey(tokenOf(), shownName(me.value));
    if (isRefusal(made)) return made;
    toast(t.passkeyMade);
    settle();
  }
  async function makeCode(): Promise<Refusal | void> {
    const made = (await sendProfile(me.value)) ?? (await makeRecoveryCode(BASE, tokenOf()));
    if (isRefusal(made)) return made;
    setCode(made.code);
    settle();
  }
  /** What is shown may be old, and a new code must not silently end one that is written down. */
  async function askForCode(): Promise<Refusal | void> {
    const now = await fetchMe(BASE, tokenOf());
    if (isRefusal(now)) return now;
    return now.recoveryAt === null ? makeCode() : setReplacing(true);
  }
  async function dropPasskey(id: string): Promise<Refusal | void> {
    const answer = await removePasskey(BASE, tokenOf(), id);
    return isRefusal(answer) && answer.refused !== 'no-such-passkey' ? answer : onChange();
  }

  return (
    <section class="paper stack">
      <h2>{t.title}</h2>
      <p>{t.pitch}</p>
      {account?.passkeys.map(({ id, createdAt }) => (
        <div key={id} class="row spread">
          {t.passkeyOf({ date: wordDate(createdAt) })}
          <Button kind="quiet" icon="trash" label={t.dropPasskey} onClick={() => setUnwanted(id)} />
        </div>
      ))}
      {canUsePasskeys() ? (
        <Button icon="key" disabled={task.isBusy} onClick={() => task.run(addPasskey)}>
          {t.addPasskey}
        </Button>
      ) : (
        <small>{t.noPasskeys}</small>
      )}
      {madeAt !== null && <p>{t.codeOf({ date: wordDate(madeAt) })}</p>}
      <Button icon="pencil" disabled={task.isBusy} onClick={() => task.run(askForCode)}>
        {madeAt === null ? t.makeCode : t.replaceCode}
      </Button>
      <Failure text={task.failure} />
      {isReplacing && (
        <Confirm
          title={t.replaceCode}
          action={t.replace}
          onConfirm={makeCode}
          onClose={() => setReplacing(false)}
        >
          <p>{t.replacing}</p>
        </Confirm>
      )}
      {unwanted !== null && (
        <Confirm
          title={t.dropPasskey}
          action={t.drop}
          onConfirm={() => dropPasskey(unwanted)}
          onClose={() => setUnwanted(null)}
        >
          <p>{t.dropping}</p>
        </Confirm>
      )}
      {code !== null && !isReplacing && <RecoveryDialog code={code} onClose={() => setCode(null)} />}
    </section>
  );
}
