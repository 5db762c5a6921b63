import type { ComponentChildren, JSX } from 'preact';
import type { BigView } from '../../../../games/ubongo-big/state.ts';
import type { Seat } from '../../../../table/game.ts';
import { texts } from '../../../language/texts.ts';
import { Button } from '../../../ui/button.tsx';
import { CardBox } from '../../ubongo/art/card-box.tsx';
import { Shout } from '../../ubongo/mat/shout.tsx';
import { KeyStepNote } from '../../ubongo/race/seat-card.tsx';
import { wordFinish, wordTurn } from '../phrases/turns.ts';
import type { BigProps } from './props.ts';
import { SeatBoard } from './seat-board.tsx';
import css from './between-races.module.css';

const t = texts('ubongo-big', 'board');

/** Pawns are placed, or gems taken. Alone, one board follows another. */
export const isBetweenRaces = ({ round, supply }: BigView): boolean =>
  supply !== null && round.phase !== 'ready' && round.phase !== 'racing';

/** A player's own board after its race, and what they are to do. `children` is the gems, unless they lie apart. */
export function BetweenRaces(props: BigProps & { seat: Seat; children?: ComponentChildren }): JSX.Element {
  const { play, mine, seat, hurry, children } = props;
  const raced = play.last?.boards[seat];
  return (
    <section class={css.room}>
      <div class={css.between} data-gems={children !== undefined || undefined}>
        <div class={css.own}>
          {raced && (
            <div class={css.board}>
              <CardBox class={css.card}>
                <SeatBoard play={play} seat={seat} />
                {raced.solved && <Shout isQuiet />}
              </CardBox>
            </div>
          )}
          <div class={css.words}>
            {raced && <small>{wordFinish(play, seat)}</small>}
            {raced && !raced.solved && play.last!.order.length > 0 && play.round.phase === 'scored' ? (
              <KeyStepNote card={raced} class={css.key} />
            ) : (
              <b>{wordTurn(props, seat)}</b>
            )}
            {hurry && play.round.phase === 'scored' && (
              <Button
                class={css.next}
                icon="last"
                label={t.next}
                autofocus={seat === mine[0]}
                onClick={hurry}
              >
                <span>{t.next}</span>
              </Button>
            )}
          </div>
        </div>
        {children && <div class={css.gems}>{children}</div>}
      </div>
    </section>
  );
}
