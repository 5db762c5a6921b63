import type { JSX } from 'preact';
import { MOST_STARS } from '../../../../progress/path.ts';
import { Star } from '../../../ui/star.tsx';
import css from './stars.module.css';

/** Only a picture: whatever holds it gives it a name. Each star is 1em wide. */
export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class={css.stars}>
      {Array.from({ length: MOST_STARS }, (_, i) => (
        <Star isWon={i < count} />
      ))}
    </span>
  );
}
