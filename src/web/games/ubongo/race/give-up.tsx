import type { JSX } from 'preact';
import { isRacing, racerAt } from '../../../../games/ubongo/race.ts';
import type { Seat } from '../../../../table/game.ts';
import { named } from '../../../language/formats.ts';
import { GiveUpButton } from '../moves/give-up-button.tsx';
import type { RaceProps } from './props.ts';

type Props = Pick<RaceProps, 'view' | 'play' | 'mine' | 'move'>;
type SeatProps = Props & { readonly seat: Seat; readonly isBare?: boolean; readonly class?: string };

function GiveUp({ view, play, mine, move, seat, isBare, class: extra }: SeatProps): JSX.Element {
  const name = mine.length > 1 ? named(view.seats[seat]!.name) : undefined;
  const { puzzle } = racerAt(play, seat)!;
  return (
    <GiveUpButton
      {...{ puzzle, name, isBare }}
      class={extra}
      onGiveUp={() => move(seat, { type: 'give-up' })}
    />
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
