import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fetchMe, makeLinkCode } from '../../../client/me.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import { BASE, href } from '../../browser/route.ts';
import { toast } from '../../browser/toast.ts';
import { texts } from '../../language/texts.ts';
import { me } from '../../storage/people.ts';
import { Button } from '../../ui/button.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import { Screen } from '../../ui/screen.tsx';
import { appleDisplay } from '../device-name.ts';
import { changeSyncing, hasWayBack, syncing } from '../link-state.ts';
import { tokenOf } from '../token.ts';
import { sendProfile, sync, turnSyncOn } from '../upkeep/sync.ts';
import { DeviceList } from './device-list.tsx';
import { Failure } from './failure.tsx';
import { hasPast } from './has-past.ts';
import { LinkDialog, type OfferedCode } from './link-dialog.tsx';
import { useAccount } from './use-account.ts';
import { useTask } from './use-task.ts';
import { WayBack } from './way-back.tsx';

const t = texts('player', 'devices');

function InstallGuide(): JSX.Element {
  return (
    <section class="paper stack">
      <h2>{t.install}</h2>
      <p>{t.installWhy}</p>
      <ol>
        {[t.installStep1, t.installStep2, t.installStep3].map((step) => (
          <li>{step}</li>
        ))}
      </ol>
    </section>
  );
}

export function DevicesPage(): JSX.Element {
  const [account, askAgain] = useAccount();
  const { isOn } = syncing.value;
  const isAtStake = useLoaded(() => hasPast(me.value), me.value);
  const task = useTask();
  /** `known` are the devices from before the code. */
  const [offer, setOffer] = useState<(OfferedCode & { known: readonly string[] }) | null>(null);

  async function offerCode(): Promise<Refusal | void> {
    const token = tokenOf();
    const before = await fetchMe(BASE, token);
    if (isRefusal(before)) return before;
    const made = (await sendProfile(me.value)) ?? (await makeLinkCode(BASE, token));
    if (isRefusal(made)) return made;
    void turnSyncOn(me.value);
    setOffer({
      code: made.code,
      until: Date.now() + 1000 * made.seconds,
      known: before.devices.map(({ id }) => id),
    });
  }

  const isSafe = account !== null && hasWayBack(account);
  useEffect(() => void (isSafe && changeSyncing({ isOfferSettled: true })), [isSafe]);

  const hasCome = offer !== null && account?.devices.some(({ id }) => !offer.known.includes(id));
  useEffect(() => {
    if (!hasCome) return;
    setOffer(null);
    toast(t.linked);
    void sync(me.value);
  }, [hasCome]);

  return (
    <Screen title={t.title} back={href('me')} isWide>
      <div class="columns">
        <div class="stack">
          <section class="paper stack">
            <p>{t.pitch}</p>
            <Button kind="primary" icon="devices" disabled={task.isBusy} onClick={() => task.run(offerCode)}>
              {t.link}
            </Button>
            <Failure text={task.failure} />
            <Button href={href('link')}>{t.enter}</Button>
            {!isOn && <small>{t.leaves}</small>}
            <a href={href('me', 'data')}>{t.kept}</a>
          </section>
          {appleDisplay() === 'browser' && <InstallGuide />}
        </div>
        <div class="stack">
          {isAtStake || isSafe ? <WayBack account={account} onChange={askAgain} /> : null}
          {isOn && <DeviceList devices={account?.devices ?? []} onChange={askAgain} />}
        </div>
      </div>
      {offer && (
        <LinkDialog
          {...offer}
          onWait={askAgain}
          onRenew={() => task.run(offerCode)}
          onClose={() => setOffer(null)}
        />
      )}
    </Screen>
  );
}
