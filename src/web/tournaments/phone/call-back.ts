import { useEffect } from 'preact/hooks';
import { connectTournament } from '../../../client/tournament.ts';
import { BASE, go, route } from '../../browser/route.ts';
import { token } from '../../player/token.ts';
import type { Night } from '../shared/use-tournament.ts';

let stop: (() => void) | undefined;

function callBack(code: string, holder: string, lastTable: string | null): () => void {
  const connection = connectTournament({ server: BASE, code, token: holder });
  connection.subscribe(() => {
    const { view, place } = connection;
    if (!view || !place) return;
    const [page, otherNight] = route.peek();
    // The tab may have become a television, or someone else's.
    const isTaken = (page === 'n' && otherNight !== undefined) || token.value !== holder;
    if (isTaken || place.status !== 'in' || view.phase === 'over') connection.close();
    else if (place.table !== null && place.table !== lastTable) go('n', code);
  });
  return () => connection.close();
}

/** A player who goes to another page between rounds, to see a replay or to practise, is brought back for the next. */
export function useCallBack({ connection }: Night): void {
  useEffect(() => {
    const holder = token.value!;
    stop?.();
    return () => {
      const { view, place } = connection;
      if (place!.status === 'in' && view!.phase !== 'over') stop = callBack(view!.code, holder, place!.table);
    };
  }, []);
}
