import type { JSX } from 'preact';
import type { Circle } from '../../protocol/circle.ts';
import { href } from '../browser/route.ts';
import { share } from '../browser/share.ts';
import { texts } from '../language/texts.ts';
import { useSiteAddress } from '../tables/online/site-address.ts';
import { Button } from '../ui/button.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import css from './share-link.module.css';

const t = texts('circles', 'link');

export function ShareLink({ circle }: { circle: Circle }): JSX.Element {
  const link = useSiteAddress() + href('circles', 'join', circle.secret);
  return (
    <section class="paper stack">
      <h2>{t.title}</h2>
      <div class="row spread">
        <QrCode class={css.qr} text={link} label={t.qr} />
        <div class="stack">
          <p>{t.how}</p>
          <small class={css.link}>{link}</small>
        </div>
      </div>
      <Button kind="primary" icon="share" onClick={() => share(link)}>
        {t.share}
      </Button>
    </section>
  );
}
