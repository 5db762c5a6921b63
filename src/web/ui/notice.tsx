import type { ComponentChildren, JSX, Ref } from 'preact';
import css from './notice.module.css';

type AreaProps = Pick<JSX.HTMLAttributes<HTMLDivElement>, 'role' | 'aria-live' | 'children'> & {
  readonly class?: string;
  readonly elementRef?: Ref<HTMLDivElement>;
};

/** Holds notices over the top of any screen. */
export function NoticeArea({ class: extra = '', elementRef, ...rest }: AreaProps): JSX.Element {
  return <div ref={elementRef} class={`${css.notices} ${extra}`} {...rest} />;
}

interface NoticeProps {
  /** It has buttons. Any other notice lets taps through to the screen. */
  readonly isInteractive?: boolean;
  /** Screen readers are told in another way. */
  readonly isSilent?: boolean;
  readonly children: ComponentChildren;
}

export function Notice({ isInteractive, isSilent, children }: NoticeProps): JSX.Element {
  return (
    <p class={`${css.notice} ${isInteractive ? css.interactive : ''}`} aria-hidden={isSilent}>
      {children}
    </p>
  );
}
