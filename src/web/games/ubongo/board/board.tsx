import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { PIECES } from '../../../../games/ubongo/pieces.ts';
import { coloursInPlay } from '../../../../games/ubongo/options.ts';
import { isRacing } from '../../../../games/ubongo/race.ts';
import { useClearCard } from '../layout/clear-card.ts';
import { RaceLayout } from '../layout/race-layout.tsx';
import { SandTimer } from '../layout/sand-timer.tsx';
import { Middle } from '../mat/middle.tsx';
import { scatter } from '../mat/scatter.ts';
import { useTaking } from '../moves/use-taking.ts';
import { useCommentary } from './commentary.ts';
import { Gallery } from './gallery.tsx';
import { GiveUpFlag } from './give-up.tsx';
import { useKeptBests } from './keep-bests.ts';
import { PlayerArea } from './player-area.tsx';
import type { UbongoProps } from './props.ts';
import { Rivals } from './rivals.tsx';
import { SharedScreen } from './shared-screen.tsx';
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
  const [seat] = mine;
  if (seat === undefined) return <Gallery {...props} scattered={scattered} taken={taking.taken} />;

  const onTake = round.phase === 'racing' ? taking.take : undefined;
  const middle = (
    <Middle scattered={scattered} taken={taking.taken} isLocked={taking.isLocked} onTake={onTake} />
  );
  const shared = { ...props, scattered, taking, middle };
  if (mine.length > 1) return <SharedScreen {...shared} />;
  return (
    <RaceLayout
      bar={
        <>
          {controls}
          <SandTimer sand={play.sand} now={now} warns={isRacing(play, seat)} />
          <GiveUpFlag {...props} seat={seat} />
        </>
      }
      status={<Winnings play={play} seat={seat} />}
      rivals={<Rivals {...props} />}
    >
      <PlayerArea {...shared} seat={seat} />
    </RaceLayout>
  );
}
