import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { fetchTournament } from '../../../client/http.ts';
import { isRefusal, refuse } from '../../../table/refusal.ts';
import { OVERDUE_AFTER, useElapsed } from '../../browser/elapsed.ts';
import { BASE, redirect } from '../../browser/route.ts';
import { Loading, useLoaded } from '../../ui/loading.tsx';
import { keepOnlineResult } from '../history/online-results.ts';
import { Lobby, Presence } from './online-parts.tsx';
import { useConnection } from './use-connection.ts';
import { Playing } from './playing.tsx';
import { isGameUi } from '../shared/game-ui.ts';
import { RefusalPage } from '../shared/refusal-page.tsx';
import { Results } from './results.tsx';
import type { TableSource } from '../shared/session.ts';
import { useEnding } from './use-ending.ts';
import { useSession, type OpenTableProps } from './use-session.ts';

interface Props {
  readonly source: TableSource;
  readonly code: string;
  readonly isTelevision: boolean;
}

const ownSeatAt = ({ view, connection }: OpenTableProps): number =>
  view.seats.findIndex(({ owner }) => owner === connection.player);

function OpenTable(props: OpenTableProps): JSX.Element {
  const { source, connection, view } = props;
  const session = useSession(props);
  const { isFresh, showsBoard, showResults } = useEnding(view, session);
  const ownSeat = ownSeatAt(props);
  const givesResult = source === 't' && view.phase === 'over' && ownSeat >= 0;
  useEffect(() => void (givesResult && keepOnlineResult(view.code, ownSeat)), [givesResult]);
  if (!session) return <Loading />;
  return (
    <>
      {view.phase !== 'lobby' ? (
        showsBoard ? (
          <Playing {...session} showResults={showResults} />
        ) : (
          <Results {...session} isFresh={isFresh} />
        )
      ) : connection.can.invite && isGameUi(session.ui) ? (
        <Lobby {...session} ui={session.ui} />
      ) : (
        <RefusalPage refusal={refuse('not-started')} />
      )}
      {connection.can.standIn && <Presence {...session} />}
    </>
  );
}

/** Until a games night is over, its players belong on its page, which takes them from table to table. */
function OwnRound({ night, ...props }: OpenTableProps & { night: string }): JSX.Element {
  const isUnderWay = useLoaded(async () => {
    if (props.view.phase !== 'over') return true;
    const view = await fetchTournament(BASE, night);
    return !isRefusal(view) && view.phase !== 'over';
  }, night);
  useEffect(() => void (isUnderWay && redirect('n', night)), [isUnderWay]);
  return isUnderWay === false ? <OpenTable {...props} /> : <Loading />;
}

export function LiveTable({ source, code, isTelevision }: Props): JSX.Element {
  const connection = useConnection(source, code);
  const isOverdue = useElapsed(true, OVERDUE_AFTER);
  if (!connection) return <Loading />;
  if (isRefusal(connection)) return <RefusalPage refusal={connection} />;
  const { view, status } = connection;
  if (isRefusal(status)) return <RefusalPage refusal={status} />;
  if (!view) return isOverdue ? <RefusalPage refusal={refuse('unreachable')} /> : <Loading />;
  const table = { source, connection, view, status, isTelevision };
  return source === 't' && view.tournament && !isTelevision && ownSeatAt(table) >= 0 ? (
    <OwnRound {...table} night={view.tournament} />
  ) : (
    <OpenTable {...table} />
  );
}
