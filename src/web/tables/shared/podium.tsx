import type { ComponentChildren, JSX } from 'preact';
import css from './podium.module.css';

export const STEPS = 3;

interface Place {
  readonly rank: number;
  readonly isCrowned: boolean;
  readonly portrait: ComponentChildren;
  readonly name: ComponentChildren;
  readonly score: ComponentChildren;
}

function Crown(): JSX.Element {
  return (
    <svg class={css.crown} viewBox="0 0 32 20" aria-hidden="true">
      <path d="M4 18L2 5l8 6 6-9 6 9 8-6-2 13z" />
    </svg>
  );
}

interface Props {
  readonly label: string;
  /** The best first. */
  readonly places: readonly Place[];
  /** The player had no rival, and so has no rank. */
  readonly isAlone?: boolean;
}

/** One list, in order of rank. The first three stand on steps, and the others in a row below. */
export function Podium({ label, places, isAlone }: Props): JSX.Element {
  return (
    <ol class={`plain ${css.podium} ${isAlone ? css.alone : ''}`} aria-label={label}>
      {places.map(({ rank, isCrowned, portrait, name, score }, place) => (
        <li class={place < STEPS ? css.step : css.below} data-rank={rank}>
          {!isAlone && <b class={css.rank}>{rank}</b>}
          <span class={css.portrait}>
            {isCrowned && <Crown />}
            {portrait}
          </span>
          <span class={css.name}>{name}</span>
          <span class={css.score}>{score}</span>
        </li>
      ))}
    </ol>
  );
}

interface SceneProps {
  readonly headline: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A headline and rays of light, for a podium to stand in. */
export function PodiumScene({ headline, class: extra = '', children }: SceneProps): JSX.Element {
  return (
    <section class={`${css.scene} ${extra}`}>
      <h2>{headline}</h2>
      {children}
    </section>
  );
}
