import { stateAfter } from '../../../table/advance.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { viewOf } from '../../../table/view.ts';
import { offerUndo } from '../../browser/undo.ts';
import { loadTableUi } from '../../games/list.ts';
import { texts } from '../../language/texts.ts';
import { pauseIfInterrupted } from '../local/interrupted-race.ts';
import { loadLog } from '../local/log.ts';
import { deleteSave, findSave, storedEvents, storeEvents } from '../local/saves.ts';
import { listGamesAgain } from './use-my-games.ts';

const t = texts('history', 'myGames');

/** Lets a game settle what it keeps outside its log, and gives the way to take that back. */
async function warnGame(code: string): Promise<(() => void) | undefined> {
  const log = await loadLog(code);
  if (isRefusal(log)) return undefined;
  await pauseIfInterrupted(log);
  const ui = await loadTableUi(log.game.id).catch(() => null);
  return ui?.onDelete?.(viewOf(log.game, log.header, stateAfter(log.game, null, log.events))) ?? undefined;
}

/** Deletes a game on this device. One that is damaged, or whose screens cannot be fetched, goes all the same. */
export async function deleteLocalGame(code: string): Promise<void> {
  const takeBack = await warnGame(code);
  const [save, events] = [await findSave(code), await storedEvents(code, 0)];
  await deleteSave(code);
  listGamesAgain();
  if (!save) return;
  offerUndo(t.removed, async () => {
    if ((await storeEvents(save, events, 0)) === 'stored') takeBack?.();
    listGamesAgain();
  });
}
