import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon, type IconName } from './icon.tsx';
import css from './button.module.css';

type Attributes = Pick<JSX.HTMLAttributes<HTMLElement>, 'aria-pressed' | 'aria-disabled'>;

interface Props extends Attributes {
  /** A screen has one `primary` button: its obvious next step. */
  readonly kind?: 'primary' | 'quiet';
  readonly icon?: IconName;
  /** The name of a round button, which shows only its icon, or a fuller name than the text. */
  readonly label?: string;
  /** Makes it a link. */
  readonly href?: string;
  readonly opensTab?: boolean;
  readonly class?: string;
  /** It stays at the foot of the screen while the page scrolls. */
  readonly isSticky?: boolean;
  /** Each tap of a quick series counts. Otherwise a double tap is one tap. */
  readonly repeats?: boolean;
  readonly disabled?: boolean;
  readonly submits?: boolean;
  readonly autofocus?: boolean;
  readonly onClick?: (event: MouseEvent) => unknown;
  readonly children?: ComponentChildren;
}

export function Button(props: Props): JSX.Element {
  const { kind, icon, label, href, disabled, submits, autofocus, onClick, children } = props;
  const ref = useRef<HTMLButtonElement & HTMLAnchorElement>(null);
  // Browsers honour `autofocus` once for a page, and this page outlives its screens.
  useEffect(() => void (autofocus && ref.current?.focus({ preventScroll: true })), []);
  const shared = {
    ref,
    class: [css.button, !children && css.round, props.isSticky && css.sticky, props.class]
      .filter(Boolean)
      .join(' '),
    'data-kind': kind,
    'data-any-finger': true,
    'data-repeats': props.repeats || undefined,
    'aria-label': label,
    'aria-pressed': props['aria-pressed'],
    'aria-disabled': props['aria-disabled'],
    title: label,
    autofocus,
    onClick,
    children: [icon && <Icon name={icon} />, children],
  };
  return href === undefined ? (
    <button type={submits ? 'submit' : 'button'} disabled={disabled} {...shared} />
  ) : (
    <a href={href} target={props.opensTab ? '_blank' : undefined} {...shared} />
  );
}

/** A `label` that looks like a button, for a control that the browser must draw itself, such as a file picker. */
export function LabelButton({ children }: { children: ComponentChildren }): JSX.Element {
  return <label class={`overlaid ${css.button}`}>{children}</label>;
}
