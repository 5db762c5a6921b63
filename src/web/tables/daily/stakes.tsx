import type { ComponentChildren, JSX } from 'preact';
import { Medal } from './medal.tsx';
import css from './stakes.module.css';

/** The medals of a day that is still to play, over what they take. */
export function Stakes({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class={css.stakes}>
      <span>
        <Medal medal="silver" />
        <Medal medal="gold" class={css.gold} />
        <Medal medal="bronze" />
      </span>
      <small>{children}</small>
    </p>
  );
}
