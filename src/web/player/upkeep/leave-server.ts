import { forgetServer } from '../../storage/fact-database.ts';
import type { PersonId } from '../../storage/people.ts';
import { forgetNotifications } from '../../tables/online/release-subscription.ts';
import { token } from '../token.ts';
import { changeSyncing, syncing } from '../link-state.ts';

/** The person keeps what this device holds, and is a player by themselves again. */
export async function leaveServer(person: PersonId, wasRemoved = false): Promise<void> {
  forgetNotifications(token.of(person).value);
  token.of(person).value = null;
  changeSyncing({ isOn: false, joining: null, isOfferSettled: false, wasRemoved }, syncing.of(person));
  await forgetServer(person);
}
