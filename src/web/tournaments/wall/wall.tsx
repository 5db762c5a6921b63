import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isRefusal } from '../../../table/refusal.ts';
import type { RoundView, TournamentView } from '../../../tournament/view.ts';
import { texts } from '../../language/texts.ts';
import { RefusalPage } from '../../tables/shared/refusal-page.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Stage } from '../../ui/screen.tsx';
import { lastRoundOver } from '../shared/rounds.ts';
import { roundInPlay } from '../../../tournament/state.ts';
import { useTournament, type Night } from '../shared/use-tournament.ts';
import { AfterRound, recapTime } from './after-round.tsx';
import { Lobby } from './lobby.tsx';
import { RoundInPlay } from './round-in-play.tsx';
import { useTimeout } from './use-timeout.ts';

const t = texts('night', 'setup');

/** Where rounds follow by themselves after a short pause, the room would never see how the last one went. */
function useIsRecapDue({ pause }: TournamentView, last: RoundView | undefined): boolean {
  const [seen, setSeen] = useState(last?.key);
  const time = last ? recapTime(last) : 0;
  useTimeout(time, [last?.key], () => setSeen(last?.key));
  return pause !== null && 1000 * pause < time && seen !== last?.key;
}

function Scene({ night }: { night: Night }): JSX.Element {
  const { view } = night;
  const last = lastRoundOver(view);
  const [lastAtFirst] = useState(last?.key);
  const isRecapDue = useIsRecapDue(view, last);
  const inPlay = roundInPlay(view);
  if (inPlay && !isRecapDue) return <RoundInPlay key={inPlay.key} night={night} round={inPlay} />;
  if (!last) return <Lobby night={night} />;
  const isFresh = last.key !== lastAtFirst;
  return <AfterRound key={`${last.key} ${view.phase}`} night={night} round={last} isFresh={isFresh} />;
}

/** A games night on a television: no buttons, and read from the back of the room. */
export default function Wall({ code }: { code: string }): JSX.Element {
  const night = useTournament(code);
  if (!night) return <Loading />;
  if (isRefusal(night)) return <RefusalPage refusal={night} />;
  return (
    <Stage title={t.title}>
      <Scene night={night} />
    </Stage>
  );
}
