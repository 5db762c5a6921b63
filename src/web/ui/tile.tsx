import type { JSX } from 'preact';
import { Icon, type IconName } from './icon.tsx';
import css from './tile.module.css';

interface Props {
  readonly href: string;
  readonly icon: IconName;
  readonly title: string;
  readonly blurb: string;
}

/** A link to somewhere, with a line on what is there. Tiles lie in a `.tiles` grid. */
export function Tile({ href, icon, title, blurb }: Props): JSX.Element {
  return (
    <a class={`paper ${css.tile}`} href={href}>
      <Icon name={icon} />
      <span>
        <strong>{title}</strong>
        <small>{blurb}</small>
      </span>
    </a>
  );
}
