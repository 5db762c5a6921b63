import type { JSX } from 'preact';
import type { Totals } from '../../../progress/story.ts';
import type { SeatView } from '../../../table/view.ts';
import { colourAt, SeatFace } from '../shared/seat-face.tsx';
import css from './story-chart.module.css';

/** The height of a face, in hundredths of the chart's. */
const FACE = 17;

/** From the top, where each label goes so that it is near its line's end and clear of the others. */
function spread(ends: readonly number[]): number[] {
  const gap = Math.min(FACE, 100 / (ends.length - 1));
  const order = [...ends.keys()].sort((a, b) => ends[a]! - ends[b]!);
  const places: number[] = [];
  let last = -Infinity;
  for (const [i, seat] of order.entries()) {
    last = places[seat] = Math.min(Math.max(ends[seat]!, last + gap), 100 - gap * (order.length - 1 - i));
  }
  return places;
}

/** Each player's running total as a line in their colour, which ends at their face. The words beside it say the same. */
export function StoryChart({
  rounds,
  seats,
}: {
  rounds: readonly Totals[];
  seats: readonly SeatView[];
}): JSX.Element {
  const most = Math.max(1, ...rounds.flat());
  const x = (round: number): number => (100 * (round + 0.5)) / rounds.length;
  const y = (total: number): number => 100 - (100 * total) / most;
  const final = rounds.at(-1)!;
  const places = spread(final.map(y));
  return (
    <div aria-hidden="true">
      <svg class={css.lines} viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class={css.grid} d={`M0 100h100${rounds.map((_, round) => `M${x(round)} 0v100`).join('')}`} />
        {seats.map((occupant, seat) => {
          const line = `M0 100${rounds.map((totals, round) => `L${x(round)} ${y(totals[seat]!)}`).join('')}`;
          return [
            <path class={css.lead} d={`M${x(rounds.length - 1)} ${y(final[seat]!)}L100 ${places[seat]}`} />,
            <path class={css.edge} d={line} />,
            <path class={css.line} d={line} stroke={colourAt(occupant)} />,
          ];
        })}
      </svg>
      {seats.map((occupant, seat) => (
        <b class={css.label} style={{ top: `${places[seat]}%` }}>
          <SeatFace seat={occupant} />
          {final[seat]}
        </b>
      ))}
    </div>
  );
}
