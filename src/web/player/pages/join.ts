// How this device becomes one of another player's.
import { joinPlayer, peekCode } from '../../../client/me.ts';
import { factOf, valueOf } from '../../../progress/kind.ts';
import { PROFILE } from '../../../progress/settings.ts';
import type { Fact } from '../../../progress/fact.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import { BASE } from '../../browser/route.ts';
import { noteFact, readFacts, versionAfter } from '../../storage/facts.ts';
import { me, people, type PersonId } from '../../storage/people.ts';
import { changeSyncing, syncing } from '../link-state.ts';
import { nameIn, profileOf } from '../profile.ts';
import { leaveServer } from '../upkeep/leave-server.ts';
import { tokenOf, turnSyncOn } from '../upkeep/sync.ts';

export interface Found {
  readonly code: string;
  readonly profile: Fact | null;
  /** The person on this device who is that player already. */
  readonly person: PersonId | null;
}

/** Whose a code is. It changes nothing. */
export async function lookUp(code: string): Promise<Found | Refusal> {
  const present = me.peek();
  let owner = await peekCode(BASE, tokenOf(present), code);
  if (isRefusal(owner) && owner.refused === 'device-removed') {
    await leaveServer(present);
    owner = await peekCode(BASE, tokenOf(present), code);
  }
  if (isRefusal(owner)) return owner;
  const found = { code, profile: owner.profile };
  if (owner.isMine) return { ...found, person: present };
  for (const person of people.value.filter((other) => other !== present && syncing.of(other).value.isOn)) {
    const seen = await peekCode(BASE, tokenOf(person), code);
    if (!isRefusal(seen) && seen.isMine) return { ...found, person };
  }
  return { ...found, person: null };
}

/** The name and face that were shown are the ones that stay, however recent this device's own. */
async function takeProfile(fact: Fact | null, person: PersonId): Promise<void> {
  const theirs = valueOf(PROFILE, fact ?? undefined);
  if (!theirs) return;
  const [own] = await readFacts(PROFILE.prefix, person);
  const name = nameIn(theirs) ?? profileOf(person).name;
  noteFact(
    factOf(PROFILE, '', { ...theirs, name }, Math.max(versionAfter(own), versionAfter(fact!))),
    person,
  );
}

/** It resolves once the server has agreed. The facts follow behind. */
export async function join({ code, profile }: Found, person: PersonId): Promise<Refusal | null> {
  const [token, state] = [tokenOf(person), syncing.of(person)];
  const { isOn } = state.value;
  // A page that is closed before the answer comes must still sync when it is next opened.
  changeSyncing({ isOn: true }, state);
  const joined = await joinPlayer(BASE, token, code);
  if (isRefusal(joined)) {
    if (joined.refused !== 'unreachable') changeSyncing({ isOn }, state);
    return joined;
  }
  await takeProfile(profile, person);
  void turnSyncOn(person);
  return null;
}
