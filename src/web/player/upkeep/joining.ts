// A join is noted before it is sent. Its answer may be lost, and then only the server can say whether it was made.
import { fetchMe } from '../../../client/me.ts';
import type { Fact } from '../../../progress/fact.ts';
import type { Me } from '../../../protocol/me.ts';
import type { Millis } from '../../../table/game.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import { BASE } from '../../browser/route.ts';
import { noteFact, readFacts, versionAfter } from '../../storage/facts.ts';
import type { PersonId } from '../../storage/people.ts';
import { changeSyncing, hasWayBack, syncing } from '../link-state.ts';

/** A request that has not changed anything by now never will. */
const LONGEST_JOIN: Millis = 300_000;

/** A join changes at least one of these. */
export const outlineOf = ({ player, devices, passkeys, recoveryAt }: Me): string =>
  [player, recoveryAt, ...[...devices, ...passkeys].map(({ id }) => id).sort()].join();

/** The name and face that were shown are the ones that stay, however recent this device's own. */
async function takeProfile(profile: readonly Fact[], person: PersonId): Promise<void> {
  for (const fact of profile.filter(({ value }) => value)) {
    const [own] = await readFacts(fact.key, person, 1);
    noteFact({ ...fact, version: Math.max(versionAfter(own), versionAfter(fact)) }, person);
  }
}

/** Finishes the person's join, if the server has made it. */
export async function settleJoin(person: PersonId, token: string): Promise<Refusal | null> {
  const state = syncing.of(person);
  const { joining } = state.value;
  if (!joining) return null;
  const account = await fetchMe(BASE, token);
  if (isRefusal(account)) return account;
  if (outlineOf(account) !== joining.before) {
    await takeProfile(joining.profile, person);
    changeSyncing(
      { isOn: true, joining: null, wasRemoved: false, isOfferSettled: hasWayBack(account) },
      state,
    );
  } else if (Math.abs(Date.now() - joining.at) > LONGEST_JOIN) changeSyncing({ joining: null }, state);
  return null;
}
