import { useEffect, useState } from 'preact/hooks';
import { connectTournament, type TournamentConnection } from '../../../client/tournament.ts';
import { parseTournamentCode } from '../../../protocol/code.ts';
import type { Activity } from '../../../protocol/tournament.ts';
import type { Status } from '../../../table/connection.ts';
import { isRefusal, refuse, type Refusal } from '../../../table/refusal.ts';
import type { Place } from '../../../tournament/place.ts';
import type { TournamentView } from '../../../tournament/view.ts';
import { OVERDUE_AFTER, useElapsed } from '../../browser/elapsed.ts';
import { useRerender } from '../../browser/rerender.ts';
import { BASE } from '../../browser/route.ts';
import { noteRefusal, token, tokenOf } from '../../player/token.ts';

/** A games night as this device has it open. Its parts are given apart, so that a component sees them change. */
export interface Night {
  readonly connection: TournamentConnection;
  readonly view: TournamentView;
  readonly place: Place;
  readonly activity: Activity;
  readonly status: Status;
}

function open(typed: string): TournamentConnection | Refusal {
  const code = parseTournamentCode(typed);
  return code ? connectTournament({ server: BASE, code, token: tokenOf() }) : refuse('no-such-tournament');
}

/** Undefined until the server has answered. The code is read once, so give the component a `key`. */
export function useTournament(code: string): Night | Refusal | undefined {
  const render = useRerender();
  const [connection] = useState(() => open(code));
  const isOverdue = useElapsed(true, OVERDUE_AFTER);
  useEffect(() => {
    if (isRefusal(connection)) return undefined;
    connection.subscribe(() => {
      if (isRefusal(connection.status)) noteRefusal(token.value, connection.status);
      render();
    });
    render();
    return () => connection.close();
  }, []);
  if (isRefusal(connection)) return connection;
  const { view, place, activity, status } = connection;
  if (isRefusal(status)) return status;
  if (view && place) return { connection, view, place, activity, status };
  return isOverdue ? refuse('unreachable') : undefined;
}
