import type { JSX } from 'preact';
import type { SeatView } from '../../../table/view.ts';
import { named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { SeatFace } from '../shared/seat-face.tsx';
import css from './gathering.module.css';

const t = texts('online', 'lobby');

/** The faces of those who have come, for a guest. The list of seats gives their names. */
export function Gathering({ seats, host }: { seats: readonly SeatView[]; host: SeatView }): JSX.Element {
  return (
    <div class={css.gathering}>
      <div>
        {seats.map((seat) => (
          <SeatFace key={seat.key} seat={seat} />
        ))}
      </div>
      <h2>{t.tableOf({ host: named(host.name) })}</h2>
    </div>
  );
}
