// The pictures that explain the gems, in the rules and in the tutorial.
import type { JSX } from 'preact';
import { BAG_GEMS, countsOf, POINTS, type Gem } from '../../../../games/ubongo-big/gems.ts';
import { GEMS_TAKEN, layRows, ROW_LENGTH, ROWS, rowsInReach } from '../../../../games/ubongo-big/rows.ts';
import { seededRandom } from '../../../../table/random.ts';
import { Icon } from '../../../ui/icon.tsx';
import { BagIcon } from '../art/bag-art.tsx';
import { GemIcon, GemShape } from '../art/gem-art.tsx';
import { wordGemCount, wordGems, wordScore } from '../phrases/names.ts';
import css from './figures.module.css';

const LAID = layRows(seededRandom('example'));
const PAWN = 0;
const REACH = rowsInReach(PAWN, 0);
/** In the SVG's units, from one gem to the next, from one row to the next, and the room left of the rows. */
const [ACROSS, DOWN, MARGIN] = [23, 28, 46];

/** The first finisher's pawn, the rows that it can reach, and the gems that each would give. */
export function RowsFigure({ caption }: { caption?: string }): JSX.Element {
  const [width, height] = [MARGIN + ROW_LENGTH * ACROSS + 6, ROWS * DOWN];
  return (
    <figure class={css.figure}>
      <svg class={css.rows} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        {LAID.map((gems, row) => (
          <g
            transform={`translate(${MARGIN} ${(row + 0.5) * DOWN})`}
            opacity={REACH.includes(row) ? 1 : 0.35}
          >
            <rect class={css.groove} x="-2" y="-12.5" width={ROW_LENGTH * ACROSS + 4} height="25" rx="12.5" />
            {REACH.includes(row) && (
              <rect
                class={css.nearest}
                x="-2"
                y="-12.5"
                width={GEMS_TAKEN * ACROSS + 4}
                height="25"
                rx="12.5"
              />
            )}
            {gems.map((gem, i) => (
              <GemShape gem={gem} transform={`translate(${(i + 0.5) * ACROSS} 0) scale(.88)`} />
            ))}
            {row === PAWN ? (
              <path class={css.pawn} d="M-26 11q1-8 5-12a5.5 5.5 0 1 1 6 0q4 4 5 12z" />
            ) : (
              REACH.includes(row) && (
                <g class={css.hop}>
                  <path d={`M-29 ${4 - DOWN}q-13 10-2 19m-6-1l6 1-1-6`} />
                  <text x="-18" y="5">
                    {row - PAWN}
                  </text>
                </g>
              )
            )}
          </g>
        ))}
      </svg>
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}

const times = (count: number, gem: Gem): Gem[] => Array<Gem>(count).fill(gem);

/** The winner's comes first, and has fewer gems in all. */
const HOARDS = [
  [...times(5, 'ruby'), ...times(3, 'emerald')],
  [...times(5, 'sapphire'), ...times(2, 'amber'), ...times(2, 'amethyst')],
];

export function TieFigure({ caption }: { caption: string }): JSX.Element {
  return (
    <figure class={css.figure}>
      <div class={css.hoards}>
        {HOARDS.map((gems, place) => (
          <div role="img" aria-label={wordGems(gems)} data-wins={place === 0 || undefined}>
            {countsOf(gems).map(
              ({ gem, count }) =>
                count > 0 && (
                  <div>
                    <b>{count}</b>
                    {times(count, gem).map(() => (
                      <GemIcon gem={gem} />
                    ))}
                  </div>
                ),
            )}
            {place === 0 && <Icon name="trophy" />}
          </div>
        ))}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

export function BagFigure(): JSX.Element {
  return (
    <figure class={css.figure}>
      <div class={css.bag}>
        <BagIcon />
        <dl>
          {BAG_GEMS.map((gem) => (
            <div>
              <dt>
                <GemIcon gem={gem} /> {wordGemCount(gem, 1)}
              </dt>
              <dd>{wordScore(POINTS[gem], 'bag')}</dd>
            </div>
          ))}
        </dl>
      </div>
    </figure>
  );
}
