import type { JSX } from 'preact';
import { texts } from '../../language/texts.ts';
import { useSiteAddress, withoutScheme } from '../../tables/online/site-address.ts';
import { QrCode } from '../../ui/qr-code.tsx';
import css from './corner-code.module.css';

const t = texts('night', 'desk');

/** The way in for a latecomer, and the way to the results at the end. */
export function CornerCode({ code, caption }: { code: string; caption: string }): JSX.Element {
  const site = useSiteAddress();
  return (
    <div class={css.corner}>
      <p>
        <small>{caption}</small>
        <b>{code}</b>
        <small>{withoutScheme(site.slice(0, -1))}</small>
      </p>
      <QrCode class={css.qr} text={`${site}n/${code}`} label={t.qr} />
    </div>
  );
}
