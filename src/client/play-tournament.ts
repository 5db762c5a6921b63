import type { Millis } from '../table/game.ts';
import { isRefusal, refuse, type Refusal } from '../table/refusal.ts';
import type { TournamentView } from '../tournament/view.ts';
import { nextNews, playOut, sleep } from './play.ts';
import type { TournamentConnection } from './tournament.ts';

/** After these, a second `join` does no harm. */
const WORTH_REPEATING = ['stale', 'storage-failed', 'unreachable'];

/** Joins, and plays each round as `playOut` does. Gives the last view, or why it could not play. */
export async function playTournament(
  connection: TournamentConnection,
  name: string,
  pace: Millis,
): Promise<TournamentView | Refusal> {
  let played: string | null = null;
  let reached = 0;
  for (;;) {
    const { view, place, status } = connection;
    if (isRefusal(status)) return status;
    // A restored backup may bring back a table that it has finished.
    if (place && place.n < reached) played = null;
    reached = place?.n ?? 0;
    if (place?.status === 'removed') return refuse('removed');
    if (place?.status === 'out') {
      const receipt = await connection.send({ type: 'join', name });
      if (!isRefusal(receipt)) continue;
      if (!WORTH_REPEATING.includes(receipt.refused)) return receipt;
      await sleep(1000);
    } else if (place?.table && place.table !== played) {
      played = place.table;
      const table = connection.openTable()!;
      const end = await playOut(table, name, pace).finally(() => table.close());
      if (isRefusal(end) && end.refused === 'unknown-game') return end;
    } else if (place && view?.phase === 'over') {
      return view;
    } else {
      await nextNews(connection);
    }
  }
}
