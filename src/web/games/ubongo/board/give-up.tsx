import type { JSX } from 'preact';
import type { UbongoTypes } from '../../../../games/ubongo/game.ts';
import { isRacing } from '../../../../games/ubongo/view.ts';
import type { Seat } from '../../../../table/game.ts';
import { named } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import type { MenuProps } from '../../../tables/shared/game-ui.ts';
import { Button } from '../../../ui/button.tsx';

const t = texts('ubongo', 'board');

type Props = MenuProps<UbongoTypes>;

const wordGiveUp = ({ view, mine }: Props, seat: Seat): string =>
  mine.length > 1 ? t.giveUpFor({ name: named(view.seats[seat]!.name) }) : t.giveUp;

/** On the board only while no sand runs, when nothing else would end the card. The menu always offers it. */
export function GiveUpFlag(props: Props & { seat: Seat; class?: string }): JSX.Element | null {
  const { play, seat, move } = props;
  if (!isRacing(play, seat) || play.sand?.until !== null) return null;
  return (
    <Button
      class={props.class}
      icon="flag"
      label={wordGiveUp(props, seat)}
      onClick={() => move(seat, { type: 'give-up' })}
    />
  );
}

export function GiveUpActions(props: Props): JSX.Element {
  const { play, mine, move } = props;
  return (
    <>
      {mine
        .filter((seat) => isRacing(play, seat))
        .map((seat) => (
          <Button key={seat} icon="flag" onClick={() => move(seat, { type: 'give-up' })}>
            {wordGiveUp(props, seat)}
          </Button>
        ))}
    </>
  );
}
