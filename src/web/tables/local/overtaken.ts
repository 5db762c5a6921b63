import { FINISHED } from '../../../progress/finished-game.ts';
import { gameIdOf } from '../../../progress/result.ts';
import { readFacts } from '../../storage/facts.ts';
import { deleteSave, listSaves, peopleOf, storedEvents } from './saves.ts';

/** Deletes each unfinished game that came in a player's file, and has since been finished where it came from. */
export async function dropOvertakenSaves(): Promise<void> {
  for (const save of await listSaves()) {
    const [person, ...others] = peopleOf(save).filter((one) => one !== null);
    if (save.winners.length > 0 || person === undefined || others.length > 0) continue;
    const finished = await readFacts(`${FINISHED.prefix}${save.code}.`, person);
    const events = finished.length > 0 ? await storedEvents(save.code, 0) : [];
    if (
      events.length > 0 &&
      finished.some(({ key }) => key === FINISHED.prefix + gameIdOf(save.code, events))
    )
      await deleteSave(save.code);
  }
}
