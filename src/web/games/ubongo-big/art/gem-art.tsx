import type { JSX } from 'preact';
import { CUTS } from '../../../../games/ubongo-big/drawings.ts';
import type { Gem } from '../../../../games/ubongo-big/gems.ts';
import css from './gem-art.module.css';

/** A gem round the origin of an SVG, 20 units across. */
export function GemShape({ gem, transform }: { gem: Gem; transform?: string }): JSX.Element {
  return (
    <g class={css.gem} data-gem={gem} transform={transform}>
      <path class={css.body} d={CUTS[gem]} />
      <path
        class={css.table}
        d={CUTS[gem]}
        transform={`translate(0 ${gem === 'amethyst' || gem === 'amber' ? 0.8 : -0.5}) scale(.52)`}
      />
      <circle class={css.glint} cx="-1.6" cy={gem === 'amethyst' ? 2 : -1.4} r="1.2" />
    </g>
  );
}

/** As tall as `--gem-size`, or else as the text round it. */
export function GemIcon({ gem, class: extra = '' }: { gem: Gem; class?: string }): JSX.Element {
  return (
    <svg class={`${css.icon} ${extra}`} viewBox="-10.5 -10.5 21 21" aria-hidden="true">
      <GemShape gem={gem} />
    </svg>
  );
}
