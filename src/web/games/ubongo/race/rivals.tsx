import type { JSX } from 'preact';
import { hasFinished } from '../../../../games/ubongo/race.ts';
import { texts } from '../../../language/texts.ts';
import { SeatName } from '../../../tables/shared/seat-name.tsx';
import { RivalStrip } from '../layout/rival-strip.tsx';
import { Shout } from '../mat/shout.tsx';
import { Progress } from './progress.tsx';
import type { RaceProps } from './props.ts';
import type { SeatParts } from './seat-parts.ts';
import css from './rivals.module.css';

const t = texts('ubongo', 'board');

type Props = Pick<RaceProps, 'view' | 'play' | 'mine'> & {
  readonly parts: SeatParts;
  readonly isCompact?: boolean;
};

/** Small cards that fill up. */
export function Rivals({ view, play, mine, parts, isCompact }: Props): JSX.Element | null {
  const seats = [...view.seats.keys()].filter((seat) => !mine.includes(seat));
  if (seats.length === 0) return null;
  return (
    <RivalStrip label={t.rivals} isCompact={isCompact}>
      {seats.map((seat) => (
        <li class={`paper ${css.rival}`} data-next={parts.isNext(seat) || undefined}>
          <span class={css.card} data-card-of={seat}>
            {parts.card(seat, { size: { width: 100, height: 100 }, isBare: true })}
          </span>
          <SeatName seat={view.seats[seat]!} hasScore />
          <span class={css.state}>
            {parts.winnings(seat)}
            <Progress play={play} seat={seat} />
          </span>
          {hasFinished(play, seat) && <Shout isQuiet isSmall />}
        </li>
      ))}
    </RivalStrip>
  );
}
