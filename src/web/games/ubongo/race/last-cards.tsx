import type { ComponentChildren, JSX } from 'preact';
import type { Seat } from '../../../../table/game.ts';
import type { SeatView } from '../../../../table/view.ts';
import { texts } from '../../../language/texts.ts';
import { SeatName } from '../../../tables/shared/seat-name.tsx';
import { KeyStepNote, SolvedCard, type RacedCard } from './seat-card.tsx';
import css from './last-cards.module.css';

const t = texts('ubongo', 'summary');

interface Props {
  readonly seats: readonly SeatView[];
  /** Seat by seat. */
  readonly cards: readonly RacedCard[];
  outcome(seat: Seat): string;
  action?(seat: Seat): ComponentChildren;
}

/** The cards of a game's last round, with their solutions. */
export function LastCards({ seats, cards, outcome, action }: Props): JSX.Element {
  return (
    <section class="paper stack">
      <h2>{t.last}</h2>
      <ul class={`plain ${css.cards}`}>
        {cards.map((card, seat) => (
          <li>
            <SeatName seat={seats[seat]!} />
            <div class={css.frame}>
              <SolvedCard card={card} />
            </div>
            <small>{outcome(seat)}</small>
            <KeyStepNote card={card} />
            {action?.(seat)}
          </li>
        ))}
      </ul>
    </section>
  );
}
