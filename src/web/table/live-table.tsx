import type { JSX } from 'preact';
import { useEffect, useReducer, useRef, useState } from 'preact/hooks';
import type { Action, Receipt } from '../../table/action.ts';
import type { Connection } from '../../table/connection.ts';
import { isRefusal, type Refusal } from '../../table/refusal.ts';
import type { TableView } from '../../table/view.ts';
import { loadUi } from '../games.ts';
import { Loading, useLoaded } from '../shell/loading.tsx';
import { openLocal } from './local.ts';
import { Playing } from './playing.tsx';
import { Refused } from './refused.tsx';
import { showRefusal } from './refusals.ts';
import { Results } from './results.tsx';
import type { Place, Sitting } from './sitting.ts';

/** The last move stays on the board for this long before the results. */
const FINALE = 2200;

interface Props {
  readonly place: Place;
  readonly code: string;
  readonly isTelevision: boolean;
}

/** Renders again at each change of view or status, and closes the connection on leaving. */
function useConnection(_place: Place, code: string): Connection | Refusal | undefined {
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  const [opening] = useState(() => openLocal(code));
  const connection = useLoaded(() => opening, opening);
  useEffect(() => () => void opening.then((opened) => isRefusal(opened) || opened.close()), []);
  useEffect(() => {
    if (!connection || isRefusal(connection)) return undefined;
    render();
    return connection.subscribe((news) => news.type !== 'reaction' && render());
  }, [connection]);
  return connection;
}

function useFinale(phase: TableView['phase']): boolean {
  const wasPlaying = useRef(false);
  const [isDone, setDone] = useState(false);
  wasPlaying.current ||= phase === 'playing';
  useEffect(() => {
    if (phase !== 'over') return undefined;
    const timer = setTimeout(() => setDone(true), FINALE);
    return () => clearTimeout(timer);
  }, [phase]);
  return wasPlaying.current && !isDone;
}

function Seated(props: Props & { connection: Connection; view: TableView }): JSX.Element {
  const { place, connection, view, isTelevision } = props;
  const ui = useLoaded(() => loadUi(view.game), view.game);
  const showsBoard = useFinale(view.phase);
  const wasLive = useRef(view.phase !== 'over').current;
  if (!ui) return <Loading />;
  const mine = view.seats.flatMap(({ owner }, seat) =>
    owner === connection.player && !isTelevision ? seat : [],
  );
  async function send(action: Action): Promise<Receipt> {
    const receipt = await connection.send(action);
    if (isRefusal(receipt)) showRefusal(receipt, ui);
    return receipt;
  }
  const sitting: Sitting = { place, connection, view, ui, mine, isTelevision, send };
  return showsBoard ? <Playing {...sitting} /> : <Results {...sitting} isFresh={wasLive} />;
}

export function LiveTable(props: Props): JSX.Element {
  const connection = useConnection(props.place, props.code);
  if (!connection) return <Loading />;
  if (isRefusal(connection)) return <Refused refusal={connection} />;
  if (isRefusal(connection.status)) return <Refused refusal={connection.status} />;
  return connection.view ? <Seated {...props} connection={connection} view={connection.view} /> : <Loading />;
}
