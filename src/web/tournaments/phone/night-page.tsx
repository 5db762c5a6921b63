import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isRefusal } from '../../../table/refusal.ts';
import { holdUpdates } from '../../browser/update.ts';
import { stayAwake } from '../../browser/wake-lock.ts';
import { texts } from '../../language/texts.ts';
import { lookOf, ownName } from '../../player/profile.ts';
import { RefusalPage } from '../../tables/shared/refusal-page.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Notice, NoticeArea } from '../../ui/notice.tsx';
import { Screen } from '../../ui/screen.tsx';
import { DeskDialog } from '../organiser/desk-dialog.tsx';
import { NextStep, PauseButton } from '../organiser/next-step.tsx';
import { TaskDialog } from '../organiser/task-dialog.tsx';
import type { Task } from '../organiser/task.ts';
import { wantedPlaces } from '../programme/wanted-places.ts';
import { NightResults } from '../results/night-results.tsx';
import { useAttended } from '../shared/attended.ts';
import { nextRound } from '../shared/rounds.ts';
import { send } from '../shared/send.ts';
import { useTournament, type Night } from '../shared/use-tournament.ts';
import { BetweenGames } from './between-games.tsx';
import { useCallBack } from './call-back.ts';
import { useCheer } from './cheer.ts';
import { JoinForm } from './join-form.tsx';
import { NightTable } from './night-table.tsx';
import { useOwnTable, type OwnTable } from './use-own-table.ts';
import { useScreensOf } from './use-screens.ts';

const t = texts('night', 'desk');
const joinTexts = texts('night', 'join');
const setup = texts('night', 'setup');
const presence = texts('online', 'presence');

/** The screen follows the evening. The dialogs lie beside it, so that a round's start or end loses nothing typed. */
function OpenNight({ night }: { night: Night }): JSX.Element {
  const { view, place } = night;
  const table = useOwnTable(night);
  const [doneWith, setDoneWith] = useState<OwnTable | null>(null);
  const [task, setTask] = useState<Task | null>(null);
  const [isDeskOpen, setDeskOpen] = useState(false);
  const [isJoining, setJoining] = useState(false);
  useCallBack(night);
  useCheer(night);
  // So that the next board comes at once.
  useScreensOf(place.status === 'in' ? nextRound(view) : undefined);
  const isAttending = view.phase !== 'over' && (place.status === 'in' || place.organiser !== undefined);
  useEffect(() => (isAttending ? stayAwake() : undefined), [isAttending]);
  useEffect(() => (isAttending ? holdUpdates() : undefined), [isAttending]);
  const [attended, setAttended] = useAttended();
  useEffect(() => {
    if (isAttending || attended === view.code) setAttended(isAttending ? view.code : null);
  }, [isAttending]);
  // The desk would hide the organiser's new game, whose clock is running.
  useEffect(() => void (table && setDeskOpen(false)), [table]);
  useEffect(() => {
    if (!wantedPlaces.delete(view.code)) return;
    const name = ownName();
    if (name === null) setJoining(true);
    else void send(night, { type: 'join', name, look: lookOf() });
  }, []);

  const desk = { night, onTask: setTask };
  const organise = place.organiser && (
    <Button icon="people" onClick={() => setDeskOpen(true)}>
      {t.organise}
    </Button>
  );
  const isAtTable = table !== null && doneWith !== table;
  return (
    <>
      {isAtTable ? (
        <NightTable key={table.code} night={night} table={table} onEnd={() => setDoneWith(table)}>
          {place.organiser && view.paused && <PauseButton night={night} />}
          {organise}
        </NightTable>
      ) : view.phase === 'over' ? (
        <Screen title={setup.title} isWide>
          <NightResults view={view} own={place.key ?? undefined} />
          {place.organiser && (
            <footer class="row centred">
              <NextStep {...desk} />
              {organise}
            </footer>
          )}
        </Screen>
      ) : (
        <BetweenGames {...desk} table={table} onJoin={() => setJoining(true)} />
      )}
      {!isAtTable && night.status === 'reconnecting' && (
        <NoticeArea role="status">
          <Notice>{presence.reconnecting}</Notice>
        </NoticeArea>
      )}
      {isJoining && (
        <Dialog title={joinTexts.title} onClose={() => setJoining(false)}>
          <JoinForm night={night} onJoined={() => setJoining(false)} />
          {place.organiser && place.status !== 'in' && (
            <Button kind="quiet" onClick={() => setJoining(false)}>
              {joinTexts.onlyOrganise}
            </Button>
          )}
        </Dialog>
      )}
      {place.organiser && isDeskOpen && <DeskDialog {...desk} onClose={() => setDeskOpen(false)} />}
      {place.organiser && task && <TaskDialog night={night} task={task} onClose={() => setTask(null)} />}
    </>
  );
}

export default function NightPage({ code }: { code: string }): JSX.Element {
  const night = useTournament(code);
  if (!night) return <Loading />;
  return isRefusal(night) ? <RefusalPage refusal={night} /> : <OpenNight night={night} />;
}
