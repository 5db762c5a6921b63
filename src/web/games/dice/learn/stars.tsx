import type { JSX } from 'preact';
import { MOST_STARS } from '../../../../progress/lessons.ts';
import css from './stars.module.css';

/** Only a picture: whatever holds it gives it a name. Each star is 1em wide. */
export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <svg class={css.stars} viewBox={`0 0 ${24 * MOST_STARS} 24`} width={`${MOST_STARS}em`} aria-hidden="true">
      {Array.from({ length: MOST_STARS }, (_, i) => (
        <path
          class={i < count ? css.earned : undefined}
          d={`M${12 + 24 * i} 2l3 6.4 7 .9-5.1 4.8 1.3 6.9-6.2-3.4-6.2 3.4 1.3-6.9-5.1-4.8 7-.9z`}
        />
      ))}
    </svg>
  );
}
