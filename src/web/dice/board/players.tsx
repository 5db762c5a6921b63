import type { JSX } from 'preact';
import type { Seat } from '../../../table/game.ts';
import type { SeatView } from '../../../table/view.ts';
import { Icon } from '../../shell/icon.tsx';
import { t } from './words.ts';

/** Says that a seat is a bot's, or that its player is gone. */
export function Presence({ seat }: { seat: SeatView }): JSX.Element | null {
  const text = seat.standIn ? t.standIn : seat.away ? t.away : seat.level ? t.bot : null;
  return text ? (
    <span class="dice-presence" role="img" aria-label={text} title={text}>
      <Icon name={seat.away && !seat.standIn ? 'sand' : 'bot'} />
    </span>
  ) : null;
}

interface Props {
  readonly seats: readonly SeatView[];
  readonly totals: readonly number[];
  readonly current?: Seat;
}

/** The totals, where the sheet has no room. */
export function Players({ seats, totals, current }: Props): JSX.Element {
  return (
    <ol class="plain dice-players" aria-label={t.players} style={{ '--across': Math.ceil(seats.length / Math.ceil(seats.length / 4)) }}>
      {seats.map((seat, i) => (
        <li aria-current={i === current}>
          <Presence seat={seat} />
          <bdi>{seat.name}</bdi> <strong>{totals[i]}</strong>
        </li>
      ))}
    </ol>
  );
}
