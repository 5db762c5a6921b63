import type { JSX } from 'preact';
import type { Puzzle } from '../../../../games/ubongo/card.ts';
import type { Seat } from '../../../../table/game.ts';
import type { SeatView } from '../../../../table/view.ts';
import { texts } from '../../../language/texts.ts';
import { SeatName } from '../../../tables/shared/seat-name.tsx';
import { Button } from '../../../ui/button.tsx';
import { KeyStepNote, SolvedCard, type RacedCard } from './seat-card.tsx';
import css from './last-cards.module.css';

const t = texts('ubongo', 'summary');

interface Props {
  readonly seats: readonly SeatView[];
  /** Seat by seat. */
  readonly cards: readonly RacedCard[];
  outcome(seat: Seat): string;
  /** The address at which to try a card again. */
  practiceOf(puzzle: Puzzle): string;
}

/** The cards of a game's last round, with their solutions. */
export function LastCards({ seats, cards, outcome, practiceOf }: Props): JSX.Element {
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
            <Button kind="quiet" icon="leaf" href={practiceOf(card.puzzle)}>
              {t.practise}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
