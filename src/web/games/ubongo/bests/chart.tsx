import type { JSX } from 'preact';
import { SIDES } from '../../../../games/ubongo/side.ts';
import { middleDifficulty } from '../../../../games/ubongo/deck.ts';
import { median } from '../../../../progress/bests.ts';
import { seconds } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { wordDifficulty, wordSeconds, wordSide } from '../phrases/names.ts';
import css from './chart.module.css';

const t = texts('ubongo-modes', 'bests');

interface Solve {
  readonly difficulty: number;
  readonly time: number;
}

const BAND = 10;
const TICKS = [2, 5, 10, 30, 60, 120, 300];

function mediansOf(solves: readonly Solve[]): Solve[] {
  const bandOf = ({ difficulty }: Solve): number => Math.round(difficulty / BAND);
  return [...new Set(solves.map(bandOf))]
    .sort((a, b) => a - b)
    .map((band) => solves.filter((solve) => bandOf(solve) === band))
    .map((some) => ({
      difficulty: median(some.map((solve) => solve.difficulty)),
      time: median(some.map((solve) => solve.time)),
    }));
}

/** Time is on a logarithmic scale, as difficulty is. */
export function Chart({ solves }: { solves: readonly Solve[] }): JSX.Element {
  const x = (difficulty: number): number => 42 + 3.9 * Math.min(70, difficulty);
  const y = (time: number): number => 190 - 32 * Math.log(Math.min(300, Math.max(1, time / 1000)));
  const medians = mediansOf(solves);
  const label = medians
    .map(({ difficulty, time }) => t.median({ difficulty: wordDifficulty(difficulty), time: seconds(time) }))
    .join(' ');
  return (
    <svg class={css.chart} viewBox="0 0 326 226" role="img" aria-label={label}>
      {TICKS.map((tick) => (
        <g transform={`translate(0 ${y(1000 * tick)})`}>
          <path class={css.rule} d="M42 0H320" />
          <text x="37" y="4" text-anchor="end">
            {wordSeconds(tick)}
          </text>
        </g>
      ))}
      <path class={css.rule} d="M42 190H320" />
      {SIDES.map((side) => (
        <text x={x(middleDifficulty(side))} y="205" text-anchor="middle">
          {wordSide(side)}
        </text>
      ))}
      <text x="180" y="222" text-anchor="middle">
        {t.difficulty}
      </text>
      {solves.map(({ difficulty, time }) => (
        <circle cx={x(difficulty)} cy={y(time)} r="3.5" />
      ))}
      <polyline points={medians.map(({ difficulty, time }) => `${x(difficulty)},${y(time)}`).join(' ')} />
    </svg>
  );
}
