import type { ComponentChildren, JSX } from 'preact';
import { hasFinished } from '../../../../games/ubongo/race.ts';
import type { Millis, Seat } from '../../../../table/game.ts';
import { SeatName } from '../../../tables/shared/seat-name.tsx';
import { CardBox } from '../art/card-box.tsx';
import { Shout } from '../mat/shout.tsx';
import { Countdown } from './countdown.tsx';
import { Progress } from './progress.tsx';
import type { RaceProps } from './props.ts';
import type { SeatParts } from './seat-parts.ts';
import css from './gallery.module.css';

interface Props extends RaceProps {
  readonly parts: SeatParts;
  /** Whose turn it is, in words. */
  readonly headline?: string;
  /** The timer and the like, after the headline. */
  readonly bar?: ComponentChildren;
  /** While the cards are about to be turned over. */
  readonly revealAt?: Millis;
  /** What lies on the table, below the cards. */
  readonly children: ComponentChildren;
  /** Its height, if it is not the usual one. */
  readonly band?: string;
  /** What became of a seat's card, between races. */
  outcome(seat: Seat): string | undefined;
}

/** Everyone's card at once, for a spectator, a television or a replay. */
export function Gallery(props: Props): JSX.Element {
  const { view, play, display, controls, parts, headline, bar, revealAt, children, band, outcome, now } =
    props;
  return (
    <div class={css.gallery} data-seats={view.seats.length} style={{ '--band': band }}>
      <div class={css.bar}>
        {controls}
        {headline && <b class={css.turn}>{headline}</b>}
        {bar}
      </div>
      <ul class={`plain ${css.seats}`}>
        {view.seats.map((occupant, seat) => (
          <li class="paper" data-next={parts.isNext(seat) || undefined}>
            <div class="row spread">
              <SeatName seat={occupant} hasScore />
              {parts.winnings(seat)}
            </div>
            <div class={css.room} data-card-of={seat}>
              <CardBox class={css.card}>
                {parts.card(seat)}
                {revealAt !== undefined && display !== 'replay' && (
                  <Countdown revealAt={revealAt} now={now} isQuiet={seat > 0} />
                )}
                {hasFinished(play, seat) && <Shout isQuiet />}
              </CardBox>
            </div>
            <small>{outcome(seat) ?? <Progress play={play} seat={seat} />}</small>
          </li>
        ))}
      </ul>
      <div class={css.room}>{children}</div>
    </div>
  );
}
