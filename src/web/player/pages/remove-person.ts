import { removeDevice } from '../../../client/me.ts';
import { playerOf } from '../../../protocol/player.ts';
import { BASE, HAS_SERVER } from '../../browser/route.ts';
import { deleteFacts } from '../../storage/fact-database.ts';
import { storePending } from '../../storage/facts.ts';
import { people, removePersonId, type PersonId } from '../../storage/people.ts';
import { changeSave, deleteSave, listSaves, peopleOf } from '../../tables/local/saves.ts';
import { forgetNotifications } from '../../tables/online/release-subscription.ts';
import { token } from '../token.ts';
import { addPerson } from '../profile.ts';

/** Erases a person from this device. A game that they share with someone else here stays, with a guest in their seat. */
export async function removePerson(person: PersonId): Promise<void> {
  const own = token.of(person).value;
  // If the server cannot be told, the token is gone all the same, and another device can take this one off its list.
  if (HAS_SERVER && own !== null) void removeDevice(BASE, own, playerOf(own));
  forgetNotifications(own);
  for (const save of await listSaves()) {
    if (!peopleOf(save).includes(person)) continue;
    const others = peopleOf(save).map((other) => (other === person ? null : other));
    await (others.some(Boolean) ? changeSave(save.code, () => ({ people: others })) : deleteSave(save.code));
  }
  if (people.value.length === 1) await addPerson();
  removePersonId(person);
  await storePending();
  await deleteFacts(person);
}
