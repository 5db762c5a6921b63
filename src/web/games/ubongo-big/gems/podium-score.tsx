import type { JSX } from 'preact';
import { countsOf, decidingColour } from '../../../../games/ubongo-big/gems.ts';
import type { BigView } from '../../../../games/ubongo-big/state.ts';
import type { Seat } from '../../../../table/game.ts';
import { list, number } from '../../../language/formats.ts';
import { GemIcon } from '../art/gem-art.tsx';
import { wordGemCount, wordGems } from '../phrases/names.ts';
import css from './podium-score.module.css';

/** In the rows: a seat's largest colour, and as many more as it takes to part it from the others. */
export function PodiumScore({ play: { won }, seat }: { play: BigView; seat: Seat }): JSX.Element {
  const own = won[seat]!.flat();
  const depth = Math.max(0, ...won.map((rounds) => decidingColour(own, rounds.flat())));
  const shown = countsOf(own).filter(({ count }, i) => i <= depth && count > 0);
  if (shown.length === 0) return <>{wordGems([])}</>;
  return (
    <span
      class={css.score}
      role="img"
      aria-label={list(shown.map(({ gem, count }) => wordGemCount(gem, count)))}
    >
      {shown.map(({ gem, count }) => (
        <span>
          <GemIcon gem={gem} />
          {number(count)}
        </span>
      ))}
    </span>
  );
}
