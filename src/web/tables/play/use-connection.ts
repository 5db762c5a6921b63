import { useEffect, useState } from 'preact/hooks';
import type { Connection } from '../../../table/connection.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import { useRerender } from '../../browser/rerender.ts';
import { redirect } from '../../browser/route.ts';
import { loadTableUi, pageOfCode } from '../../games/list.ts';
import { noteRefusal, token } from '../../player/token.ts';
import { useLoaded } from '../../ui/loading.tsx';
import { openLocal } from '../local/connection.ts';
import type { TableSource } from '../shared/session.ts';
import { loadOnline, prefetchOnline } from './online-parts.tsx';

async function openOnThisDevice(code: string): Promise<Connection | Refusal> {
  const opened = await openLocal(code, async (question) =>
    (await loadTableUi(question.game)).advise?.(question),
  );
  // A mode keeps its progress outside its table too, so its page can go on where the table is gone.
  const page = isRefusal(opened) && opened.refused === 'no-such-game' && pageOfCode(code);
  if (page) redirect(...page);
  return opened;
}

/** The one place that chooses between a table on this device and one on the server. */
async function open(source: TableSource, code: string): Promise<Connection | Refusal> {
  if (source !== 't') return openOnThisDevice(code);
  prefetchOnline();
  return (await loadOnline()).openOnline(code);
}

/** Renders again at each change of view or status, and closes the connection on leaving. */
export function useConnection(source: TableSource, code: string): Connection | Refusal | undefined {
  const render = useRerender();
  const [opening] = useState(() => open(source, code));
  const connection = useLoaded(() => opening, opening);
  useEffect(() => () => void opening.then((opened) => isRefusal(opened) || opened.close()), []);
  useEffect(() => {
    if (!connection || isRefusal(connection)) return undefined;
    render();
    return connection.subscribe((news) => news.type !== 'reaction' && render());
  }, [connection]);
  const status = connection && !isRefusal(connection) && connection.status;
  useEffect(() => void (isRefusal(status) && noteRefusal(token.value, status)), [status]);
  return connection;
}
