import type { JSX } from 'preact';
import type { Opening } from '../../../../games/dice/opening.ts';
import type { SeatView } from '../../../../table/view.ts';
import { texts } from '../../../language/texts.ts';
import { SeatName } from '../../../tables/shared/seat-name.tsx';
import { Cup } from '../art/cup.tsx';
import { DiceRow } from '../art/dice-row.tsx';
import { Tray } from '../tray/tray.tsx';
import css from './opening-roll.module.css';

const t = texts('dice', 'board');

/** Each player's die in the roll for who starts. */
export function OpeningRoll({
  opening,
  seats,
}: {
  opening: Opening;
  seats: readonly SeatView[];
}): JSX.Element {
  const { faces, contenders, rollers } = opening;
  return (
    <Tray class={css.tray}>
      <ul class={`plain ${css.seats}`} aria-label={t.whoStarts}>
        {faces.map((face, seat) => (
          <li class={!contenders.includes(seat) ? css.out : rollers.length === 0 ? css.first : undefined}>
            {face ? <DiceRow key={face} faces={[face]} /> : <Cup />}
            <SeatName seat={seats[seat]!} />
          </li>
        ))}
      </ul>
    </Tray>
  );
}
