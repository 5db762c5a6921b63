import type { JSX } from 'preact';
import { isDrawing } from '../../../../games/ubongo/view.ts';
import { hasFinished } from '../../../../games/ubongo/race.ts';
import { texts } from '../../../language/texts.ts';
import { SeatName } from '../../../tables/shared/seat-name.tsx';
import { RivalStrip } from '../layout/rival-strip.tsx';
import { Shout } from '../mat/shout.tsx';
import { Progress } from './progress.tsx';
import type { UbongoProps } from './props.ts';
import { SeatCard } from './seat-card.tsx';
import { Winnings } from './winnings.tsx';
import css from './rivals.module.css';

const t = texts('ubongo', 'board');

type Props = Pick<UbongoProps, 'view' | 'play' | 'mine'> & { readonly isCompact?: boolean };

/** Small cards that fill up. */
export function Rivals({ view, play, mine, isCompact }: Props): JSX.Element | null {
  const seats = [...view.seats.keys()].filter((seat) => !mine.includes(seat));
  if (seats.length === 0) return null;
  return (
    <RivalStrip label={t.rivals} isCompact={isCompact}>
      {seats.map((seat) => (
        <li class={`paper ${css.rival}`} data-next={isDrawing(play, seat) || undefined}>
          <span class={css.card} data-card-of={seat}>
            <SeatCard play={play} seat={seat} size={{ width: 100, height: 100 }} isBare />
          </span>
          <SeatName seat={view.seats[seat]!} hasScore />
          <span class={css.state}>
            <Winnings play={play} seat={seat} />
            <Progress play={play} seat={seat} />
          </span>
          {hasFinished(play, seat) && <Shout isQuiet isSmall />}
        </li>
      ))}
    </RivalStrip>
  );
}
