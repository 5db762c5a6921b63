import type { JSX } from 'preact';
import type { Gem } from '../../../../games/ubongo-big/gems.ts';
import css from './gem-art.module.css';

/** Each colour has a cut of its own, so none is told by colour alone. A path lies round the origin, within 10 of it. */
const CUTS: Readonly<Record<Gem, string>> = {
  ruby: 'M-5-7.5H5L9.5-2 0 9-9.5-2z',
  sapphire: 'M0-9.8L8.6 0 0 9.8-8.6 0z',
  emerald: 'M-4-9H4L7-6V6L4 9H-4L-7 6V-6z',
  amber: 'M0-9.6C3-5 7.2-1.5 7.2 2.4a7.2 7.2 0 0 1-14.4 0C-7.2-1.5-3-5 0-9.6z',
  amethyst: 'M0-8.6L9.6 8H-9.6z',
  pearl: 'M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0',
};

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
