import type { JSX } from 'preact';
import type { PlayerView } from '../../../tournament/view.ts';
import { texts } from '../../language/texts.ts';
import css from './movement.module.css';

const t = texts('night-results', 'standings');

/** The places that a player has gained or lost in the latest round. */
export function Movement({ player: { rank, before = rank } }: { player: PlayerView }): JSX.Element | null {
  const places = Math.abs(before - rank);
  if (places === 0) return null;
  const way = rank < before ? 'up' : 'down';
  return (
    <span class={css.movement} data-way={way} role="img" aria-label={t[way]({ places })}>
      {places}
    </span>
  );
}
