import type { ComponentChildren, JSX } from 'preact';
import type { Seat } from '../../../../table/game.ts';
import { useSize } from '../../../browser/measure.ts';
import { SeatName } from '../../../tables/shared/seat-name.tsx';
import { GiveUpFlag } from './give-up.tsx';
import type { RaceProps } from './props.ts';
import type { SeatParts } from './seat-parts.ts';
import css from './shared-screen.module.css';

/** The zones, clockwise from the near edge, for two, three and four people. */
const ZONES = [
  ['near', 'far'],
  ['near', 'far-left', 'far-right'],
  ['near-left', 'far-left', 'far-right', 'near-right'],
];

interface Props extends RaceProps {
  readonly parts: SeatParts;
  /** The height of the band between the zones, if it is not the usual one. */
  readonly band?: string;
  readonly middle: ComponentChildren;
  /** The seat that the middle is turned to, if it is not the near edge. */
  readonly middleFaces?: Seat;
  /** What ends that band. */
  readonly rivals: ComponentChildren;
  timer(seat: Seat): ComponentChildren;
  /** `facing` is the zone's quarter turns clockwise on the screen. */
  zone(seat: Seat, facing: number): ComponentChildren;
}

/** People round one tablet: a zone facing each, and what they share between them. */
export function SharedScreen({
  parts,
  band,
  middle,
  middleFaces,
  rivals,
  timer,
  zone,
  ...props
}: Props): JSX.Element {
  const { view, mine, controls } = props;
  const [ref, size] = useSize<HTMLDivElement>();
  // Two face each other along the screen's length, and more sit at its long sides.
  const isTurned = size !== null && size.width > size.height === (mine.length === 2);
  return (
    <div ref={ref} class={css.screen}>
      <div
        class={css.frame}
        data-turned={isTurned || undefined}
        data-people={mine.length}
        style={{ '--band': band }}
      >
        {mine.map((seat, i) => {
          const name = ZONES[mine.length - 2]![i]!;
          return (
            <div key={seat} class={css.zone} data-zone={name} data-next={parts.isNext(seat) || undefined}>
              <div class={css.head}>
                <SeatName class={css.name} seat={view.seats[seat]!} />
                {timer(seat)}
                <GiveUpFlag {...props} seat={seat} class={css.flag} />
                {parts.winnings(seat)}
              </div>
              {zone(seat, (name.startsWith('far') ? 2 : 0) + (isTurned ? 1 : 0))}
            </div>
          );
        })}
        <div class={css.middle}>
          {controls}
          <div class={css.room} data-zone={ZONES[mine.length - 2]![mine.indexOf(middleFaces ?? -1)]}>
            {middle}
          </div>
          {rivals}
        </div>
      </div>
    </div>
  );
}
