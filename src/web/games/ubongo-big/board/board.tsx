import type { JSX } from 'preact';
import { isRacing } from '../../../../games/ubongo/race.ts';
import { isSecondRun } from '../../../../games/ubongo-big/racing.ts';
import type { Seat } from '../../../../table/game.ts';
import { texts } from '../../../language/texts.ts';
import { useClearCard } from '../../ubongo/layout/clear-card.ts';
import { RaceLayout } from '../../ubongo/layout/race-layout.tsx';
import { SandTimer } from '../../ubongo/layout/sand-timer.tsx';
import { Gallery } from '../../ubongo/race/gallery.tsx';
import { GiveUpFlag } from '../../ubongo/race/give-up.tsx';
import { Rivals } from '../../ubongo/race/rivals.tsx';
import type { SeatParts } from '../../ubongo/race/seat-parts.ts';
import { SharedScreen } from '../../ubongo/race/shared-screen.tsx';
import { Winnings } from '../gems/winnings.tsx';
import { wordGems } from '../phrases/names.ts';
import { chooserOf, choosersOf, wordFinish, wordTurn } from '../phrases/turns.ts';
import { isBetweenRaces } from './between-races.tsx';
import { useCommentary } from './commentary.ts';
import { GemTable } from './gem-table.tsx';
import { OwnBoard } from './own-board.tsx';
import type { BigProps } from './props.ts';
import { RoundStatus } from './round-status.tsx';
import { SeatBoard, showsLastRace } from './seat-board.tsx';
import css from './board.module.css';

const t = texts('ubongo-big', 'board');

/** The sand of the race, or a finisher's time to move their pawn. It warns those of `seats` whose time it is. */
function Timer({
  play: { round, sand, supply },
  seats,
  now,
}: Pick<BigProps, 'play' | 'now'> & { seats: readonly Seat[] }): JSX.Element {
  if (round.phase === 'taking' && supply!.rule === 'rows')
    return (
      <SandTimer
        sand={{ from: round.since, until: round.until }}
        now={now}
        warns={seats.includes(round.seat)}
        onlyTicks
      />
    );
  if (!sand && round.phase !== 'ready') return <span class={css.untimed} />;
  return <SandTimer sand={sand} now={now} warns={seats.some((seat) => isRacing({ round, sand }, seat))} />;
}

export function Board(props: BigProps): JSX.Element {
  const { view, play, mine, display, controls, now } = props;
  const { round, supply } = play;
  useCommentary(props);
  useClearCard(!view.clock.paused && mine.some((own) => isRacing(play, own)));
  const isForGems = isBetweenRaces(play);
  const parts: SeatParts = {
    card: (seat, looks) => <SeatBoard play={play} seat={seat} {...looks} />,
    winnings: (seat) => <Winnings play={play} seat={seat} />,
    isNext: (seat) => choosersOf(props).includes(seat),
  };
  const status = <RoundStatus play={play} now={now} />;
  const [seat] = mine;
  if (seat === undefined) {
    const hauls = (other: Seat): string[] =>
      play.won[other]!.slice(-1).flatMap((gems) => (gems.length > 0 ? wordGems(gems) : []));
    return (
      <Gallery
        {...{ ...props, parts }}
        headline={isForGems ? wordTurn(props) : isSecondRun(play) ? t.secondRun : undefined}
        bar={
          <>
            <Timer {...props} seats={display === 'television' ? [...view.seats.keys()] : []} />
            {status}
          </>
        }
        revealAt={round.phase === 'ready' && !showsLastRace(play) ? round.revealAt : undefined}
        outcome={(other) =>
          showsLastRace(play) ? [wordFinish(play, other), ...hauls(other)].join(' · ') : undefined
        }
        band={supply ? '46%' : '0%'}
      >
        {supply && <GemTable {...props} />}
      </Gallery>
    );
  }
  if (mine.length > 1) {
    return (
      <SharedScreen
        {...{ ...props, parts }}
        middleFaces={chooserOf(props)}
        band={isForGems ? '50%' : 'auto'}
        middle={isForGems ? <GemTable {...props} /> : <div class={css.die}>{status}</div>}
        rivals={!isForGems && <Rivals {...props} parts={parts} isCompact />}
        timer={(own) => <Timer {...props} seats={own === seat ? mine : []} />}
        zone={(own, facing) => <OwnBoard {...props} seat={own} facing={facing} />}
      />
    );
  }
  return (
    <RaceLayout
      bar={
        <>
          {controls}
          <Timer {...props} seats={mine} />
          <span class={css.flag}>
            <GiveUpFlag {...props} seat={seat} />
          </span>
        </>
      }
      status={
        <>
          {status}
          {parts.winnings(seat)}
        </>
      }
      rivals={!isForGems && <Rivals {...props} parts={parts} />}
    >
      <OwnBoard {...props} seat={seat} gems={<GemTable {...props} />} />
    </RaceLayout>
  );
}
