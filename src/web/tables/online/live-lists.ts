// What keeps the lists of games live. The home page fetches it only for someone who has a token.
import { watchMyTables } from '../../../client/watch.ts';
import { turnsWaiting } from '../../../protocol/my-table.ts';
import { playerOf } from '../../../protocol/player.ts';
import type { MyLists } from '../../../protocol/routes.ts';
import { showTurns } from '../../browser/badge.ts';
import { BASE } from '../../browser/route.ts';

/** Returns a function that stops it. */
export function watchLists(token: string, onLists: (lists: MyLists) => void): () => void {
  return watchMyTables(BASE, token, (lists) => {
    void showTurns(playerOf(token), turnsWaiting(lists.tables));
    onLists(lists);
  });
}
