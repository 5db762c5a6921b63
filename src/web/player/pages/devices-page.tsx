import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { href } from '../../browser/route.ts';
import { texts } from '../../language/texts.ts';
import { me } from '../../storage/people.ts';
import { Button } from '../../ui/button.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import { Screen } from '../../ui/screen.tsx';
import { appleDisplay } from '../device-name.ts';
import { changeSyncing, hasWayBack, syncing } from '../link-state.ts';
import { DeviceList } from './device-list.tsx';
import { Failure } from './failure.tsx';
import { hasPast } from './has-past.ts';
import { LockedSync } from './locked-sync.tsx';
import { useAccount } from './use-account.ts';
import { useLinkOffer } from './use-link-offer.tsx';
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
  const { offer, isBusy, failure, dialog } = useLinkOffer(account, askAgain);

  const isSafe = account !== null && hasWayBack(account);
  useEffect(() => void (isSafe && changeSyncing({ isOfferSettled: true })), [isSafe]);

  return (
    <Screen title={t.title} back={href('me')} isWide>
      <LockedSync />
      <div class="columns">
        <div class="stack">
          <section class="paper stack">
            <p>{t.pitch}</p>
            <Button kind="primary" icon="devices" disabled={isBusy} onClick={offer}>
              {t.link}
            </Button>
            <Failure text={failure} />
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
      {dialog}
    </Screen>
  );
}
