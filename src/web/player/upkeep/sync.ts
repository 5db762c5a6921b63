// Keeps the facts of everyone who has asked for it in step with the server, for as long as the page is open.
import { signal } from '@preact/signals';
import { syncFacts } from '../../../client/me.ts';
import { DEVICE_NAMES, PROFILE } from '../../../progress/settings.ts';
import { newToken, playerOf } from '../../../protocol/player.ts';
import type { Millis } from '../../../table/game.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import { BASE } from '../../browser/route.ts';
import { nextRequest } from '../../storage/fact-database.ts';
import { exchangeFacts } from '../../storage/fact-exchange.ts';
import { factsStored, note, readFacts, showStored, storePending } from '../../storage/facts.ts';
import { people, type PersonId } from '../../storage/people.ts';
import { token } from '../../tables/online/token.ts';
import { deviceName } from '../device-name.ts';
import { changeSyncing, syncing } from '../link-state.ts';
import { leaveServer } from './leave-server.ts';

/** Changes come in bursts, as when a name is typed. */
const SETTLING: Millis = 1000;
const EVERY: Millis = 30_000;

/** By person, how their last sync ended. */
export const lastSyncs = signal<Readonly<Record<PersonId, Refusal | { readonly at: Millis }>>>({});

export const tokenOf = (person: PersonId): string => (token.of(person).value ??= newToken());

async function syncOnce(person: PersonId): Promise<Refusal | null> {
  const own = token.of(person).value;
  if (own === null || !syncing.of(person).value.isOn) return null;
  await storePending();
  const refusal = await exchangeFacts(
    person,
    // An answer for a token that has since been given up must not set the cursor of the next.
    (request) =>
      syncFacts(BASE, own, request).then((answer) =>
        token.of(person).value === own ? answer : { refused: 'stale' },
      ),
    (news) => showStored(person, news),
  );
  if (refusal?.refused === 'device-removed') await leaveServer(person, true);
  lastSyncs.value = { ...lastSyncs.value, [person]: refusal ?? { at: Date.now() } };
  return refusal;
}

const running = new Map<PersonId, Promise<Refusal | null>>();
const waiting = new Set<PersonId>();

/** It starts once the one under way has ended, so it carries everything that was written before this call. */
export function sync(person: PersonId): Promise<Refusal | null> {
  if (waiting.has(person)) return running.get(person)!;
  waiting.add(person);
  const next = Promise.resolve(running.get(person)).then(() => {
    waiting.delete(person);
    return syncOnce(person);
  });
  running.set(person, next);
  return next;
}

/** The server shows the profile to whoever has a code, so it must not wait behind years of other facts. */
export async function sendProfile(person: PersonId): Promise<Refusal | null> {
  const facts = await readFacts(PROFILE.prefix, person);
  const answer = await syncFacts(BASE, tokenOf(person), {
    cursor: (await nextRequest(person, null))?.cursor ?? null,
    facts,
  });
  return isRefusal(answer) && answer.refused !== 'player-full' ? answer : null;
}

/** From now on, this person's facts go to the server. */
export function turnSyncOn(person: PersonId): Promise<Refusal | null> {
  note(DEVICE_NAMES, playerOf(tokenOf(person)), deviceName(navigator), { person });
  changeSyncing({ isOn: true, wasRemoved: false }, syncing.of(person));
  return sync(person);
}

function syncEveryone(): void {
  if (navigator.onLine) for (const person of people.value) void sync(person);
}

let settling: ReturnType<typeof setTimeout> | undefined;
factsStored.subscribe((count) => {
  clearTimeout(settling);
  settling = setTimeout(syncEveryone, count === 0 ? 0 : SETTLING);
});
setInterval(() => document.hidden || syncEveryone(), EVERY);
// On leaving too: a phone that is put away just after a game may not wake again.
document.addEventListener('visibilitychange', syncEveryone);
for (const type of ['online', 'focus']) addEventListener(type, syncEveryone);
