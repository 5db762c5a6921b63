import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { href } from '../../browser/route.ts';
import { copy } from '../../browser/share.ts';
import { texts } from '../../language/texts.ts';
import { useSiteAddress, withoutScheme } from '../../tables/online/site-address.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { ShownCode } from './shown-code.tsx';
import css from './link-dialog.module.css';

const t = texts('player', 'linkCode');

const ASKED_EVERY = 2000;

export interface OfferedCode {
  readonly code: string;
  /** By this device's clock. */
  readonly until: number;
}

interface Props extends OfferedCode {
  /** Called every few seconds, to see whether the other device has come. */
  onWait(): void;
  onRenew(): void;
  onClose(): void;
}

export function LinkDialog({ code, until, onWait, onRenew, onClose }: Props): JSX.Element {
  const address = useSiteAddress();
  const [now, setNow] = useState(Date.now());
  const isGood = now < until;
  useEffect(() => {
    const timer = isGood ? setInterval(() => (setNow(Date.now()), onWait()), ASKED_EVERY) : undefined;
    return () => clearInterval(timer);
  }, [isGood]);
  return (
    <Dialog title={t.title} onClose={onClose}>
      {isGood ? (
        <div class="stack centred">
          <QrCode class={css.qr} text={address + href('link', code)} label={t.qr} />
          <ShownCode code={code} />
          <p>{t.how({ address: withoutScheme(address.slice(0, -1)) })}</p>
          <small>{t.secret({ minutes: Math.ceil((until - Math.max(now, Date.now())) / 60_000) })}</small>
          <Button icon="copy" onClick={() => copy(code)}>
            {t.copy}
          </Button>
        </div>
      ) : (
        <>
          <p role="status">{t.expired}</p>
          <Button kind="primary" onClick={onRenew}>
            {t.renew}
          </Button>
        </>
      )}
    </Dialog>
  );
}
