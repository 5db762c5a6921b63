import type { JSX } from 'preact';
import type { Seat } from '../../../../table/game.ts';
import type { SeatView } from '../../../../table/view.ts';
import { texts } from '../../../language/texts.ts';
import { SeatName } from '../../../tables/shared/seat-name.tsx';
import css from './players.module.css';

const t = texts('dice', 'board');

interface Props {
  readonly seats: readonly SeatView[];
  readonly totals: readonly number[];
  readonly current?: Seat;
}

/** The totals, where the sheet has no room. */
export function Players({ seats, totals, current }: Props): JSX.Element {
  return (
    <ol
      class={`plain ${css.players}`}
      aria-label={t.players}
      style={{ '--across': Math.ceil(seats.length / Math.ceil(seats.length / 3)) }}
    >
      {seats.map((seat, i) => (
        <li aria-current={i === current}>
          <SeatName seat={seat} hasScore />
          <strong>{totals[i]}</strong>
        </li>
      ))}
    </ol>
  );
}
