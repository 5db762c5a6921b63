import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fetchMe, makeLinkCode } from '../../../client/me.ts';
import type { Me } from '../../../protocol/me.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import { BASE } from '../../browser/route.ts';
import { toast } from '../../browser/toast.ts';
import { texts } from '../../language/texts.ts';
import { me } from '../../storage/people.ts';
import { tokenOf } from '../token.ts';
import { sendProfile, sync, turnSyncOn } from '../upkeep/sync.ts';
import { LinkDialog, type OfferedCode } from './link-dialog.tsx';
import { useTask } from './use-task.ts';

const t = texts('player', 'devices');

interface LinkOffer {
  /** Asks the server for a code. */
  readonly offer: () => Promise<void>;
  readonly isBusy: boolean;
  readonly failure: string | null;
  /** It shows the code until it is closed, or the other device has come. */
  readonly dialog: JSX.Element | null;
}

export function useLinkOffer(account: Me | null, askAgain: () => void, onClose?: () => void): LinkOffer {
  const task = useTask();
  /** `known` are the devices from before the code. */
  const [offered, setOffered] = useState<(OfferedCode & { known: readonly string[] }) | null>(null);

  async function offerCode(): Promise<Refusal | void> {
    const token = tokenOf();
    const before = await fetchMe(BASE, token);
    if (isRefusal(before)) return before;
    const made = (await sendProfile(me.value)) ?? (await makeLinkCode(BASE, token));
    if (isRefusal(made)) return made;
    void turnSyncOn(me.value);
    setOffered({
      code: made.code,
      until: Date.now() + 1000 * made.seconds,
      known: before.devices.map(({ id }) => id),
    });
  }

  function close(): void {
    setOffered(null);
    onClose?.();
  }

  const hasCome = offered !== null && account?.devices.some(({ id }) => !offered.known.includes(id));
  useEffect(() => {
    if (!hasCome) return;
    close();
    toast(t.linked);
    void sync(me.value);
  }, [hasCome]);

  const offer = (): Promise<void> => task.run(offerCode);
  const dialog = offered && <LinkDialog {...offered} onWait={askAgain} onRenew={offer} onClose={close} />;
  return { offer, isBusy: task.isBusy, failure: task.failure, dialog };
}
