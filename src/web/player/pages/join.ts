// How this device becomes one of another player's.
import { fetchMe, joinPlayer, peekCode } from '../../../client/me.ts';
import type { Fact } from '../../../progress/fact.ts';
import type { CodeOwner } from '../../../protocol/me.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import { BASE } from '../../browser/route.ts';
import { me, people, type PersonId } from '../../storage/people.ts';
import { changeSyncing, needsServer, syncing } from '../link-state.ts';
import { outlineOf, settleJoin } from '../upkeep/joining.ts';
import { leaveServer } from '../upkeep/leave-server.ts';
import { tokenOf } from '../token.ts';
import { sync } from '../upkeep/sync.ts';

export interface Found {
  readonly code: string;
  readonly profile: readonly Fact[];
  /** The person on this device who is that player already. */
  readonly person: PersonId | null;
}

async function peekAs(person: PersonId, code: string): Promise<CodeOwner | Refusal> {
  const owner = await peekCode(BASE, tokenOf(person), code);
  if (!isRefusal(owner) || owner.refused !== 'device-removed') return owner;
  await leaveServer(person, true);
  return peekCode(BASE, tokenOf(person), code);
}

/** Whose a code is. It changes nothing. A code that is used up is still known to the person who used it. */
export async function lookUp(code: string): Promise<Found | Refusal> {
  const present = me.peek();
  const owner = await peekAs(present, code);
  if (isRefusal(owner) && owner.refused !== 'wrong-code') return owner;
  for (const person of [
    present,
    ...people.value.filter((other) => other !== present && needsServer(other)),
  ]) {
    const seen = person === present ? owner : await peekAs(person, code);
    if (!isRefusal(seen) && seen.isMine) return { code, profile: seen.profile, person };
  }
  return isRefusal(owner) ? owner : { code, profile: owner.profile, person: null };
}

/** It resolves once the server has agreed, and is safe to repeat. The facts follow behind. */
export async function join({ code, profile }: Found, person: PersonId): Promise<Refusal | null> {
  const [token, state] = [tokenOf(person), syncing.of(person)];
  const account = await fetchMe(BASE, token);
  if (isRefusal(account)) return account;
  const before = state.value.joining?.before ?? outlineOf(account);
  changeSyncing({ joining: { before, profile: [...profile], at: Date.now() } }, state);
  const joined = await joinPlayer(BASE, token, code);
  if (isRefusal(joined)) {
    if (joined.refused !== 'unreachable') changeSyncing({ joining: null }, state);
    return joined;
  }
  await settleJoin(person, token);
  void sync(person);
  return null;
}
