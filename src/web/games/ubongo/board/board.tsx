import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { PIECES } from '../../../../games/ubongo/pieces.ts';
import { coloursInPlay } from '../../../../games/ubongo/options.ts';
import { isRacing } from '../../../../games/ubongo/race.ts';
import { isDrawing } from '../../../../games/ubongo/view.ts';
import { useClearCard } from '../layout/clear-card.ts';
import { RaceLayout } from '../layout/race-layout.tsx';
import { SandTimer } from '../layout/sand-timer.tsx';
import { Middle } from '../mat/middle.tsx';
import { scatter } from '../mat/scatter.ts';
import { useTaking } from '../moves/use-taking.ts';
import { Gallery } from '../race/gallery.tsx';
import { GiveUpFlag } from '../race/give-up.tsx';
import { Rivals } from '../race/rivals.tsx';
import type { SeatParts } from '../race/seat-parts.ts';
import { SharedScreen } from '../race/shared-screen.tsx';
import { useCommentary, wordAward, wordDraw } from './commentary.ts';
import { useKeptBests } from './keep-bests.ts';
import { Piles } from './piles.tsx';
import { PlayerArea } from './player-area.tsx';
import type { UbongoProps } from './props.ts';
import { SeatCard } from './seat-card.tsx';
import { Winnings } from './winnings.tsx';

export function Board(props: UbongoProps): JSX.Element {
  const { view, play, mine, controls, now, move } = props;
  const { round } = play;
  const racers = round.phase === 'racing' ? round.racers : [];
  const taking = useTaking(racers, mine, (seat, piece) => move(seat, { type: 'take', piece }), props.now);
  const seed = `${view.code}/${play.played}`;
  const scattered = useMemo(() => {
    const colours = coloursInPlay(play.options, view.seats.length);
    return scatter(
      seed,
      PIECES.filter(({ colour }) => colours.includes(colour)),
    );
  }, [seed]);
  useCommentary(props);
  useKeptBests(props);
  useClearCard(!view.clock.paused && mine.some((own) => isRacing(play, own)));
  const parts: SeatParts = {
    card: (seat, looks) => <SeatCard play={play} seat={seat} {...looks} />,
    winnings: (seat) => <Winnings play={play} seat={seat} />,
    isNext: (seat) => isDrawing(play, seat),
  };
  const timer = (warns: boolean): JSX.Element => <SandTimer sand={play.sand} now={now} warns={warns} />;
  const [seat] = mine;
  if (seat === undefined) {
    const isBetween = round.phase === 'drawing' || round.phase === 'over';
    const headline = round.phase === 'drawing' && !play.sand ? wordDraw(view, round.next, false) : undefined;
    return (
      <Gallery
        {...{ ...props, parts, headline }}
        bar={!headline && timer(props.display === 'television')}
        revealAt={round.phase === 'ready' ? round.revealAt : undefined}
        outcome={(other) => (isBetween && play.last ? wordAward(props, other) : undefined)}
      >
        {isBetween ? <Piles play={play} /> : <Middle scattered={scattered} taken={taking.taken} />}
      </Gallery>
    );
  }

  const onTake = round.phase === 'racing' ? taking.take : undefined;
  const middle = (
    <Middle scattered={scattered} taken={taking.taken} isLocked={taking.isLocked} onTake={onTake} />
  );
  const own = { ...props, scattered, taking };
  if (mine.length > 1) {
    return (
      <SharedScreen
        {...{ ...props, parts, middle }}
        rivals={<Rivals {...props} parts={parts} isCompact />}
        timer={(other) => timer(other === seat)}
        zone={(other, facing) => <PlayerArea {...own} seat={other} facing={facing} />}
      />
    );
  }
  return (
    <RaceLayout
      bar={
        <>
          {controls}
          {timer(isRacing(play, seat))}
          <GiveUpFlag {...props} seat={seat} />
        </>
      }
      status={parts.winnings(seat)}
      rivals={<Rivals {...props} parts={parts} />}
    >
      <PlayerArea {...own} seat={seat} middle={middle} />
    </RaceLayout>
  );
}
