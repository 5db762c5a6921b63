import type { JSX } from 'preact';
import { countsOf, decidingColour, type GemCount, gemsHeld } from '../../../../games/ubongo-big/gems.ts';
import type { BigView } from '../../../../games/ubongo-big/state.ts';
import type { Seat } from '../../../../table/game.ts';
import { list, number } from '../../../language/formats.ts';
import { GemIcon } from '../art/gem-art.tsx';
import { wordGemCount, wordGems } from '../phrases/names.ts';
import css from './gem-counts.module.css';

/** Each colour that has any gems, with its count. */
export function GemCounts({ counts }: { counts: readonly GemCount[] }): JSX.Element {
  const shown = counts.filter(({ count }) => count > 0);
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

/** In the rows: a seat's largest colour, and as many more as it takes to part it from the others. */
export function PodiumScore({ play: { won }, seat }: { play: BigView; seat: Seat }): JSX.Element {
  const held = gemsHeld(won);
  const own = held[seat]!;
  const depth = Math.max(0, ...held.map((other) => decidingColour(own, other)));
  return <GemCounts counts={countsOf(own).slice(0, depth + 1)} />;
}
