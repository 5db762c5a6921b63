import { stateAfter } from '../../../table/advance.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { viewOf } from '../../../table/view.ts';
import { offerUndo } from '../../browser/undo.ts';
import { loadTableUi } from '../../games/list.ts';
import { texts } from '../../language/texts.ts';
import { me } from '../../storage/people.ts';
import { archivedFacts, archivedId, archiveSave, writeArchived } from '../local/archive.ts';
import { pauseIfInterrupted } from '../local/interrupted-race.ts';
import { loadLog } from '../local/log.ts';
import { deleteSave, findSave, peopleOf, storedEvents, storeEvents } from '../local/saves.ts';

const t = texts('history', 'myGames');

/** Lets a game settle what it keeps outside its log, and gives the way to take that back. */
async function warnGame(code: string): Promise<(() => void) | undefined> {
  const log = await loadLog(code);
  if (isRefusal(log)) return undefined;
  await pauseIfInterrupted(log);
  const ui = await loadTableUi(log.game.id).catch(() => null);
  const view = viewOf(log.game, log.header, stateAfter(log.game, null, log.events));
  return (await ui?.onDelete?.(view)) ?? undefined;
}

/** Gives the way to take it back, if there was such a game. */
async function deleteSaved(code: string): Promise<(() => Promise<unknown>) | undefined> {
  const save = await findSave(code);
  if (!save || !peopleOf(save).includes(me.peek())) return undefined;
  // A finished game still gives its result.
  if (save.winners.length > 0 && !save.isArchived) await archiveSave(save).catch(console.warn);
  const [now, events] = [(await findSave(code)) ?? save, await storedEvents(code, 0)];
  await deleteSave(code);
  return () => storeEvents(now, events, 0);
}

async function deleteArchived(code: string): Promise<(() => Promise<unknown>) | undefined> {
  const person = me.peek();
  const id = await archivedId(code, person);
  if (id === undefined) return undefined;
  const values = (await archivedFacts(id, person)).map((fact) => fact?.value ?? null);
  await writeArchived(id, [null, null], person);
  return () => writeArchived(id, values, person);
}

/**
 * Deletes a local game: a finished one on all of the player's devices, and for this player alone. One that is damaged,
 * or whose screens cannot be fetched, goes all the same.
 */
export async function deleteLocalGame(code: string): Promise<void> {
  const takeBack = await warnGame(code);
  const undos = [await deleteSaved(code), await deleteArchived(code)];
  if (!undos.some(Boolean)) return;
  offerUndo(t.removed, async () => {
    for (const undo of undos) await undo?.();
    takeBack?.();
  });
}
