import type { JSX } from 'preact';
import type { Level } from '../../../progress/level/estimate.ts';
import { BOT_LEVELS, type Game } from '../../../table/game.ts';
import { MAX_RATING } from '../../../table/rating.ts';
import { number, wordDate } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { wordLevel } from '../shared/seat-name.tsx';
import css from './chart.module.css';

const t = texts('level', 'chart');

const [LEFT, RIGHT, TOP, BOTTOM] = [30, 318, 18, 168];
const CHARTED = 100;

/** The level after each of two games or more, within the band of how unsure it was. */
export function Chart({ game, levels: all }: { game: Game; levels: readonly Level[] }): JSX.Element {
  const levels = all.slice(-CHARTED);
  const [first, last] = [levels[0]!, levels.at(-1)!];
  const least = Math.max(0, 10 * Math.ceil(Math.min(...levels.map(({ low }) => low)) / 10) - 10);
  const most = Math.min(MAX_RATING, 10 * Math.floor(Math.max(...levels.map(({ high }) => high)) / 10) + 10);
  const x = (i: number): number => LEFT + ((RIGHT - LEFT) * i) / (levels.length - 1);
  const y = (rating: number): number => BOTTOM - ((BOTTOM - TOP) * (rating - least)) / (most - least);
  const line = (part: 'low' | 'rating' | 'high'): string[] =>
    levels.map((level, i) => `${x(i)},${y(level[part])}`);
  const ticks = Array.from({ length: (most - least) / 10 + 1 }, (_, i) => least + 10 * i);
  const bots = BOT_LEVELS.filter((bot) => game.botRatings![bot] >= least && game.botRatings![bot] <= most);
  const label = t.label({ from: first.rating, to: last.rating, games: levels.length });
  return (
    <svg class={css.chart} viewBox="0 0 326 190" role="img" aria-label={label}>
      <polygon points={[...line('low'), ...line('high').reverse()].join(' ')} />
      {ticks.map((tick) => (
        <text x={LEFT - 6} y={y(tick) + 4} text-anchor="end">
          {number(tick)}
        </text>
      ))}
      <path class={css.axis} d={`M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}`} />
      {bots.map((bot) => (
        <g transform={`translate(0 ${y(game.botRatings![bot])})`}>
          <path class={css.bot} d={`M${LEFT} 0H${RIGHT}`} />
          <text x={LEFT + 5 + 80 * (bot - 1)} y="-3">
            {wordLevel(bot)}
          </text>
        </g>
      ))}
      <polyline points={line('rating').join(' ')} />
      <circle cx={RIGHT} cy={y(last.rating)} r="4.5" />
      <text x={LEFT} y="185">
        {wordDate(first.at)}
      </text>
      <text x={RIGHT} y="185" text-anchor="end">
        {wordDate(last.at)}
      </text>
    </svg>
  );
}
