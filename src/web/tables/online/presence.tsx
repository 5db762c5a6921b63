import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { gameTime } from '../../../table/clock.ts';
import { STAND_IN_WARNING } from '../../../table/absence.ts';
import { Button } from '../../ui/button.tsx';
import { Notice, NoticeArea } from '../../ui/notice.tsx';
import { cue } from '../../browser/sound.ts';
import { useTicking } from '../../browser/ticking.ts';
import { announce } from '../../browser/toast.ts';
import { texts } from '../../language/texts.ts';
import type { Session } from '../shared/session.ts';
import { useNotificationsAnswered } from './answered-notifications.ts';
import { useReactions } from './reactions.tsx';
import { useLateArrival } from './seating.ts';
import { useNotificationsOffered } from './subscription.ts';
import css from './presence.module.css';

const t = texts('online', 'presence');

/** A race makes some moves by itself, perhaps before the player has read anything. */
const KEPT_AFTER_MOVE = 5000;

function wordBotPlay({ view, ui, mine }: Session): string | null {
  const played = view.seats[mine[0] ?? -1]?.botPlay;
  if (!played) return null;
  const [first, last, score] = [
    played.firstRound + 1,
    played.lastRound + 1,
    ui.wordScore(played.score, view.play),
  ];
  const report =
    first === last ? t.playedRound({ round: first, score }) : t.playedRounds({ first, last, score });
  return view.tournament ? `${report} ${t.uncounted}` : report;
}

/** What a bot played for this player, until they have dismissed it or are playing again. */
function useBotReport(session: Session): [report: string | null, dismiss: () => void] {
  const latest = wordBotPlay(session);
  const [report, setReport] = useState(latest);
  useEffect(() => {
    if (latest !== null) return void setReport(latest);
    const timer = setTimeout(() => setReport(null), KEPT_AFTER_MOVE);
    return () => clearTimeout(timer);
  }, [latest]);
  return [report, () => setReport(null)];
}

/** Says, over any of an online table's screens, what stands between the player and their seat. */
export function Presence(session: Session): JSX.Element {
  const { connection, view, status, mine, send } = session;
  const [report, dismissReport] = useBotReport(session);
  const own = view.phase === 'playing' && !view.clock.paused ? view.seats[mine[0] ?? -1] : undefined;
  const stallsAt = own?.stallsAt ?? Infinity;
  const time = useTicking(() => gameTime(view.clock, connection.now()), stallsAt < Infinity);
  const left = Math.max(0, Math.ceil((stallsAt - time) / 1000));
  const isLate = left * 1000 <= STAND_IN_WARNING;
  // At a games night a seat stalls even where nobody at the table is waiting, and then no bot plays it.
  const isAlone =
    view.tournament !== undefined && view.seats.every((seat) => seat === own || seat.away || seat.stalled);
  const warning = (isAlone ? t.roomWaits : t.hurry)({ seconds: left });
  useReactions(connection);
  useLateArrival(session);
  useNotificationsAnswered(session);
  useNotificationsOffered(session);
  useEffect(() => {
    if (!isLate) return;
    cue('yourTurn');
    announce(warning);
  }, [isLate]);
  const isCutOff = status === 'reconnecting';
  return (
    <NoticeArea class={css.presence} role="status">
      {isCutOff && <Notice>{t.reconnecting}</Notice>}
      {!isCutOff && own?.stalled && (
        <Notice isInteractive>
          {view.tournament && !own.standIn ? t.stalled : t.standIn}
          <Button onClick={() => send({ type: 'back' })}>{t.back}</Button>
        </Notice>
      )}
      {!isCutOff && !own?.stalled && !isLate && report && (
        <Notice isInteractive>
          {report}
          <Button icon="close" label={t.dismiss} onClick={dismissReport} />
        </Notice>
      )}
      {!isCutOff && isLate && <Notice isSilent>{warning}</Notice>}
    </NoticeArea>
  );
}
