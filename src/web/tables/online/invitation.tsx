import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { href } from '../../browser/route.ts';
import { share } from '../../browser/share.ts';
import { texts } from '../../language/texts.ts';
import { useSiteAddress } from './site-address.ts';
import css from './invitation.module.css';

const t = texts('online', 'invitation');

/** The code, the link and its QR code. */
export function Invitation({ code, isTelevision }: { code: string; isTelevision?: boolean }): JSX.Element {
  const link = `${useSiteAddress()}t/${code}`;
  return (
    <div class={`${css.invitation} stack`} data-large={isTelevision || undefined}>
      <div class="row centred">
        <QrCode class={css.qr} text={link} label={t.qr} />
        <p>
          <small>{t.code}</small>
          <b class={css.code}>{code}</b>
          <small class={css.link}>
            {link.slice(0, -code.length).replace(/^https?:\/\//, '')}
            <wbr />
            {code}
          </small>
        </p>
      </div>
      {!isTelevision && (
        <div class="row filled">
          <Button icon="share" onClick={() => share(link)}>
            {t.share}
          </Button>
          <Button icon="television" href={href('t', code, 'tv')} opensTab>
            {t.television}
          </Button>
        </div>
      )}
    </div>
  );
}
