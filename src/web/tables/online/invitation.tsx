import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { href } from '../../browser/route.ts';
import { share } from '../../browser/share.ts';
import { texts } from '../../language/texts.ts';
import { useSiteAddress, withoutScheme } from './site-address.ts';
import css from './invitation.module.css';

const t = texts('online', 'invitation');

interface Props {
  readonly code: string;
  /** What the code opens: a table, or a games night. */
  readonly route?: 't' | 'n';
  /** What the code and its picture are called, if not a table's. */
  readonly words?: Readonly<Record<'code' | 'qr', string>>;
  readonly isTelevision?: boolean;
}

/** The code, the link and its QR code. */
export function Invitation({ code, route = 't', words = t, isTelevision }: Props): JSX.Element {
  const link = `${useSiteAddress()}${route}/${code}`;
  return (
    <div class={`${css.invitation} stack`} data-large={isTelevision || undefined}>
      <div class="row centred">
        <QrCode class={css.qr} text={link} label={words.qr} />
        <p>
          <small>{words.code}</small>
          <b class={css.code}>{code}</b>
          <small class={css.link}>
            {withoutScheme(link.slice(0, -code.length))}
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
          <Button icon="television" href={href(route, code, 'tv')} opensTab>
            {t.television}
          </Button>
        </div>
      )}
    </div>
  );
}
