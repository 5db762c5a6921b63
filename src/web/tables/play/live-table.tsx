import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Action, Receipt } from '../../../table/action.ts';
import { isRefusal, refuse } from '../../../table/refusal.ts';
import { OVERDUE_AFTER, useElapsed } from '../../browser/elapsed.ts';
import { boxOf, loadTableUi } from '../../games/list.ts';
import { Loading, useLoaded } from '../../ui/loading.tsx';
import { keepOnlineResult } from '../history/online-results.ts';
import { Lobby, Presence } from './online-parts.tsx';
import { useConnection } from './use-connection.ts';
import { Playing } from './playing.tsx';
import { useGameColour } from '../shared/game-colour.ts';
import { isGameUi } from '../shared/game-ui.ts';
import { showRefusal } from '../shared/refusals.ts';
import { RefusalPage } from '../shared/refusal-page.tsx';
import { Results } from './results.tsx';
import type { TableSource, Session } from '../shared/session.ts';

/** The last move stays on the board for this long before the results. */
const LAST_MOVE_SHOWN_FOR = 2200;

interface Props {
  readonly source: TableSource;
  readonly code: string;
  readonly isTelevision: boolean;
}

/** Such a game has no last move to show, and its board would still ask for one. */
function useEndedByResigning({ phase, seats }: Session['view']): boolean {
  const resigned = seats.filter((seat) => seat.resigned).length;
  const whilePlaying = useRef(resigned);
  if (phase !== 'over') whilePlaying.current = resigned;
  return resigned > whilePlaying.current;
}

function OpenTable(props: Props & Pick<Session, 'connection' | 'view' | 'status'>): JSX.Element {
  const { source, connection, view, status, isTelevision } = props;
  const ui = useLoaded(() => loadTableUi(view.game), view.game);
  useGameColour(boxOf(view.game)?.id);
  const { phase: firstPhase, commitment } = useRef(view).current;
  const isFresh = firstPhase !== 'over';
  const hasLastMoveElapsed = useElapsed(view.phase === 'over', LAST_MOVE_SHOWN_FOR);
  const [wantsResults, setWantsResults] = useState(false);
  const isResigned = useEndedByResigning(view);
  const ownSeat = view.seats.findIndex(({ owner }) => owner === connection.player);
  const givesResult = source === 't' && view.phase === 'over' && ownSeat >= 0;
  useEffect(() => void (givesResult && keepOnlineResult(view.code, ownSeat)), [givesResult]);
  if (!ui) return <Loading />;
  const mine = view.seats.flatMap(({ owner, resigned }, seat) =>
    owner === connection.player && !isTelevision && !(resigned && view.phase === 'playing') ? seat : [],
  );
  async function send(action: Action): Promise<Receipt> {
    const receipt = await connection.send(action);
    if (isRefusal(receipt)) showRefusal(receipt, ui);
    return receipt;
  }
  const session: Session = {
    source,
    connection,
    view,
    status,
    commitment,
    ui,
    mine,
    isTelevision,
    send,
  };
  const isLastMoveSeen = ui.holdsResults && mine.length > 0 ? wantsResults : hasLastMoveElapsed;
  function screen(): JSX.Element {
    if (view.phase === 'lobby')
      return connection.can.invite && isGameUi(session.ui) ? (
        <Lobby {...session} ui={session.ui} />
      ) : (
        <RefusalPage refusal={refuse('not-started')} />
      );
    return isFresh && !isLastMoveSeen && !isResigned ? (
      <Playing {...session} showResults={() => setWantsResults(true)} />
    ) : (
      <Results {...session} isFresh={isFresh} />
    );
  }
  return (
    <>
      {screen()}
      {connection.can.standIn && <Presence {...session} />}
    </>
  );
}

export function LiveTable(props: Props): JSX.Element {
  const connection = useConnection(props.source, props.code);
  const isOverdue = useElapsed(true, OVERDUE_AFTER);
  if (!connection) return <Loading />;
  if (isRefusal(connection)) return <RefusalPage refusal={connection} />;
  if (isRefusal(connection.status)) return <RefusalPage refusal={connection.status} />;
  if (!connection.view) return isOverdue ? <RefusalPage refusal={refuse('unreachable')} /> : <Loading />;
  return <OpenTable {...props} connection={connection} view={connection.view} status={connection.status} />;
}
