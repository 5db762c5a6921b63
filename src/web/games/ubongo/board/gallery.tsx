import type { JSX } from 'preact';
import { isDrawing } from '../../../../games/ubongo/view.ts';
import { hasFinished } from '../../../../games/ubongo/race.ts';
import { SeatName } from '../../../tables/shared/seat-name.tsx';
import { CardBox } from '../art/card-box.tsx';
import { SandTimer } from '../layout/sand-timer.tsx';
import { Middle } from '../mat/middle.tsx';
import { Shout } from '../mat/shout.tsx';
import type { ScatteredPiece } from '../mat/scatter.ts';
import { wordAward, wordDraw } from './commentary.ts';
import { Countdown } from './countdown.tsx';
import { Piles } from './piles.tsx';
import { Progress } from './progress.tsx';
import type { UbongoProps } from './props.ts';
import { SeatCard } from './seat-card.tsx';
import { Winnings } from './winnings.tsx';
import css from './gallery.module.css';

/** Everyone's card at once, for a spectator, a television or a replay. */
export function Gallery(
  props: UbongoProps & { scattered: readonly ScatteredPiece[]; taken: readonly number[] },
): JSX.Element {
  const { view, play, display, controls, scattered, taken, now } = props;
  const { round, last } = play;
  const isBetween = round.phase === 'drawing' || round.phase === 'over';
  return (
    <div class={css.gallery} data-seats={view.seats.length}>
      <div class={css.bar}>
        {controls}
        {round.phase === 'drawing' && !play.sand ? (
          <b class={css.turn}>{wordDraw(view, round.next, false)}</b>
        ) : (
          <SandTimer sand={play.sand} now={now} warns={display === 'television'} />
        )}
      </div>
      <ul class={`plain ${css.seats}`}>
        {view.seats.map((occupant, seat) => (
          <li class="paper" data-next={isDrawing(play, seat) || undefined}>
            <div class="row spread">
              <SeatName seat={occupant} hasScore />
              <Winnings play={play} seat={seat} />
            </div>
            <div class={css.room} data-card-of={seat}>
              <CardBox class={css.card}>
                <SeatCard play={play} seat={seat} />
                {round.phase === 'ready' && display !== 'replay' && (
                  <Countdown revealAt={round.revealAt} now={now} isQuiet={seat > 0} />
                )}
                {hasFinished(play, seat) && <Shout isQuiet />}
              </CardBox>
            </div>
            <small>{isBetween && last ? wordAward(props, seat) : <Progress play={play} seat={seat} />}</small>
          </li>
        ))}
      </ul>
      <div class={css.room}>
        {isBetween ? <Piles play={play} /> : <Middle scattered={scattered} taken={taken} />}
      </div>
    </div>
  );
}
