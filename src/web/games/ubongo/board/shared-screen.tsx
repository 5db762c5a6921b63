import type { ComponentChildren, JSX } from 'preact';
import { isDrawing } from '../../../../games/ubongo/view.ts';
import { useSize } from '../../../browser/measure.ts';
import { SeatName } from '../../../tables/shared/seat-name.tsx';
import { SandTimer } from '../layout/sand-timer.tsx';
import type { Taking } from '../mat/middle.tsx';
import type { ScatteredPiece } from '../mat/scatter.ts';
import { GiveUpFlag } from './give-up.tsx';
import { PlayerArea } from './player-area.tsx';
import type { UbongoProps } from './props.ts';
import { Rivals } from './rivals.tsx';
import { Winnings } from './winnings.tsx';
import css from './shared-screen.module.css';

/** The zones, clockwise from the near edge, for two, three and four people. */
const ZONES = [
  ['near', 'far'],
  ['near', 'far-left', 'far-right'],
  ['near-left', 'far-left', 'far-right', 'near-right'],
];

interface Props extends UbongoProps {
  readonly scattered: readonly ScatteredPiece[];
  readonly taking: Taking;
  readonly middle: ComponentChildren;
}

/** People round one tablet: a zone facing each, and the pieces between them. */
export function SharedScreen({ middle, ...props }: Props): JSX.Element {
  const { view, play, mine, controls, now } = props;
  const [ref, size] = useSize<HTMLDivElement>();
  // Two face each other along the screen's length, and more sit at its long sides.
  const isTurned = size !== null && size.width > size.height === (mine.length === 2);
  return (
    <div ref={ref} class={css.screen}>
      <div class={css.frame} data-turned={isTurned || undefined} data-people={mine.length}>
        {mine.map((seat, i) => {
          const zone = ZONES[mine.length - 2]![i]!;
          const facing = (zone.startsWith('far') ? 2 : 0) + (isTurned ? 1 : 0);
          return (
            <div key={seat} class={css.zone} data-zone={zone} data-next={isDrawing(play, seat) || undefined}>
              <div class={css.head}>
                <SeatName class={css.name} seat={view.seats[seat]!} />
                <SandTimer sand={play.sand} now={now} warns={i === 0} />
                <GiveUpFlag {...props} seat={seat} class={css.flag} />
                <Winnings play={play} seat={seat} />
              </div>
              <PlayerArea {...props} seat={seat} facing={facing} />
            </div>
          );
        })}
        <div class={css.middle}>
          {controls}
          <div class={css.room}>{middle}</div>
          <Rivals {...props} isCompact />
        </div>
      </div>
    </div>
  );
}
