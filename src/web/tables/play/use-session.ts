import { useRef } from 'preact/hooks';
import type { Action, Receipt } from '../../../table/action.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { boxOf, loadTableUi } from '../../games/list.ts';
import { useLoaded } from '../../ui/loading.tsx';
import { useGameColour } from '../shared/game-colour.ts';
import { showRefusal } from '../shared/refusals.ts';
import type { Session } from '../shared/session.ts';

export type OpenTableProps = Pick<Session, 'source' | 'connection' | 'view' | 'status' | 'isTelevision'>;

/** Undefined until the game's screens have been fetched. */
export function useSession({
  source,
  connection,
  view,
  status,
  isTelevision,
}: OpenTableProps): Session | undefined {
  const ui = useLoaded(() => loadTableUi(view.game), view.game);
  useGameColour(boxOf(view.game)?.id);
  const { commitment } = useRef(view).current;
  const mine = view.seats.flatMap(({ owner, resigned }, seat) =>
    owner === connection.player && !isTelevision && !(resigned && view.phase === 'playing') ? seat : [],
  );
  async function send(action: Action): Promise<Receipt> {
    const receipt = await connection.send(action);
    if (isRefusal(receipt)) showRefusal(receipt, ui);
    return receipt;
  }
  return ui && { source, connection, view, status, commitment, ui, mine, isTelevision, send };
}
