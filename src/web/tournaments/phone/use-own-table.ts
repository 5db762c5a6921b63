import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Connection } from '../../../table/connection.ts';
import { useRerender } from '../../browser/rerender.ts';
import { keepOnlineResult } from '../../tables/history/online-results.ts';
import { LAST_MOVE_SHOWN_FOR } from '../../tables/play/use-ending.ts';
import type { Night } from '../shared/use-tournament.ts';

export interface OwnTable {
  readonly code: string;
  readonly seat: number;
  readonly connection: Connection;
}

/** The player's table in the round in play. It stays a moment after the round's end, for its last move to be seen. */
export function useOwnTable({ connection, place }: Night): OwnTable | null {
  const render = useRerender();
  const held = useRef<string | null>(null);
  if (place.table !== null || place.status !== 'in') held.current = place.table;
  const code = held.current;
  const table = useMemo(
    () => (code === null ? null : { code, seat: place.seat!, connection: connection.openTable()! }),
    [code],
  );
  useEffect(() => {
    if (!table) return undefined;
    table.connection.subscribe((news) => news.type !== 'reaction' && render());
    render();
    return () => {
      // Not before, since a duplicate game's record is sealed until its round is over.
      if (table.connection.view?.phase === 'over') keepOnlineResult(table.code, table.seat);
      table.connection.close();
    };
  }, [table]);
  useEffect(() => {
    if (place.table !== null) return undefined;
    const timer = setTimeout(() => ((held.current = null), render()), LAST_MOVE_SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [place.table]);
  return table;
}
