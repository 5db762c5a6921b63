import type { JSX } from 'preact';
import css from './star.module.css';

/** It is 1em wide. Without a label, it is only a picture. */
export function Star({ isWon = true, label }: { isWon?: boolean; label?: string }): JSX.Element {
  return (
    <svg
      class={css.star}
      data-won={isWon}
      viewBox="-11 -11.5 22 22"
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <path d="M0-10l3 6.3 6.8 .9-5 4.8 1.3 6.8L0 5.5l-6.1 3.3 1.3-6.8-5-4.8 6.8-.9z" />
    </svg>
  );
}
