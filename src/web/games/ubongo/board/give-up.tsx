import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { UbongoTypes } from '../../../../games/ubongo/game.ts';
import { isRacing } from '../../../../games/ubongo/view.ts';
import type { Seat } from '../../../../table/game.ts';
import { named } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import type { MenuProps } from '../../../tables/shared/game-ui.ts';
import { Button } from '../../../ui/button.tsx';

const t = texts('ubongo', 'board');

/** In milliseconds, how long the flag waits for its second tap. */
const RAISED_FOR = 6000;

type Props = MenuProps<UbongoTypes>;
type FlagProps = Props & { readonly seat: Seat; readonly class?: string };

const wordGiveUp = ({ view, mine }: Props, seat: Seat): string =>
  mine.length > 1 ? t.giveUpFor({ name: named(view.seats[seat]!.name) }) : t.giveUp;

/** A move cannot be undone, and the flag is within reach of a finger that misses a piece. So it takes two taps. */
function Flag(props: FlagProps): JSX.Element {
  const { seat, move } = props;
  const [isRaised, setRaised] = useState(false);
  useEffect(() => {
    const timer = isRaised ? setTimeout(() => setRaised(false), RAISED_FOR) : undefined;
    return () => clearTimeout(timer);
  }, [isRaised]);
  return (
    <Button
      class={props.class}
      icon={isRaised ? undefined : 'flag'}
      label={isRaised ? undefined : wordGiveUp(props, seat)}
      onClick={() => (isRaised ? move(seat, { type: 'give-up' }) : setRaised(true))}
    >
      {isRaised && t.giveUpNow}
    </Button>
  );
}

/** On the board only while no sand runs, when nothing else would end the card. The menu always offers it. */
export function GiveUpFlag(props: FlagProps): JSX.Element | null {
  const { play, seat } = props;
  return isRacing(play, seat) && play.sand?.until === null ? <Flag {...props} /> : null;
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
