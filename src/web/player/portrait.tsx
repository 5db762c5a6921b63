import type { ComponentChildren, JSX } from 'preact';
import css from './portrait.module.css';

interface Props {
  readonly ground: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** The disc that a face is drawn on, in a box of 48. It is only a picture: a name always goes with it. */
export function Portrait({ ground, class: extra = '', children }: Props): JSX.Element {
  return (
    <svg class={`${css.face} ${extra}`} viewBox="0 0 48 48" aria-hidden="true">
      <circle cx="24" cy="24" r="24" fill={ground} />
      {children}
    </svg>
  );
}
