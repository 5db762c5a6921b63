// What keeps the lists of games live. The home page fetches it only for someone who has a token.
import { watchMyTables } from '../../../client/watch.ts';
import { isMyTurn, turnsWaiting } from '../../../protocol/my-table.ts';
import { playerOf } from '../../../protocol/player.ts';
import type { MyLists } from '../../../protocol/routes.ts';
import type { Refusal } from '../../../table/refusal.ts';
import { showTurns } from '../../browser/badge.ts';
import { BASE } from '../../browser/route.ts';
import { closeNotifications } from './answered-notifications.ts';

/** Returns a function that stops it. */
export function watchLists(
  token: string,
  onLists: (lists: MyLists) => void,
  onFailure: (refusal: Refusal) => void,
): () => void {
  function show(lists: MyLists): void {
    void showTurns(playerOf(token), turnsWaiting(lists.tables));
    // What was answered on another device needs its notification no longer.
    const answered = lists.tables.filter(
      (table) => table.phase !== 'lobby' && !isMyTurn(table) && !table.unseen,
    );
    void closeNotifications(
      token,
      answered.map(({ code }) => code),
    ).catch(console.warn);
    onLists(lists);
  }
  return watchMyTables(BASE, token, show, onFailure);
}
