import type { JSX } from 'preact';
import type { UbongoTypes } from '../../../../games/ubongo/game.ts';
import { isRacing } from '../../../../games/ubongo/race.ts';
import type { Seat } from '../../../../table/game.ts';
import { named } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import type { MenuProps } from '../../../tables/shared/game-ui.ts';
import { GiveUpButton } from '../moves/give-up-button.tsx';

const t = texts('ubongo', 'board');

type Props = MenuProps<UbongoTypes>;
type SeatProps = Props & { readonly seat: Seat; readonly isBare?: boolean; readonly class?: string };

function GiveUp({ view, mine, move, seat, isBare, class: extra }: SeatProps): JSX.Element {
  const text = mine.length > 1 ? t.giveUpFor({ name: named(view.seats[seat]!.name) }) : undefined;
  return (
    <GiveUpButton {...{ text, isBare }} class={extra} onGiveUp={() => move(seat, { type: 'give-up' })} />
  );
}

/** On the board only while no sand runs, when nothing else would end the card. The menu always offers it. */
export function GiveUpFlag(props: SeatProps): JSX.Element | null {
  const { play, seat } = props;
  return isRacing(play, seat) && play.sand?.until === null ? <GiveUp {...props} isBare /> : null;
}

export function GiveUpActions(props: Props): JSX.Element {
  const racing = props.mine.filter((seat) => isRacing(props.play, seat));
  return (
    <>
      {racing.map((seat) => (
        <GiveUp key={seat} {...props} seat={seat} />
      ))}
    </>
  );
}
