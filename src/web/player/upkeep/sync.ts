// Keeps the facts of everyone who has asked for it in step with the server, for as long as the page is open.
import { signal } from '@preact/signals';
import { syncFacts } from '../../../client/me.ts';
import { FINISHED } from '../../../progress/finished-game.ts';
import { DEVICE_NAMES, PROFILE } from '../../../progress/settings.ts';
import { playerOf } from '../../../protocol/player.ts';
import type { Millis } from '../../../table/game.ts';
import { isRefusal, refuse, type Refusal } from '../../../table/refusal.ts';
import { BASE } from '../../browser/route.ts';
import { nextRequest } from '../../storage/fact-database.ts';
import { exchangeFacts } from '../../storage/fact-exchange.ts';
import { factsStored, note, readFacts, showStored, storePending } from '../../storage/facts.ts';
import { people, type PersonId } from '../../storage/people.ts';
import { dropOvertakenSaves } from '../../tables/local/overtaken.ts';
import { token, tokenOf } from '../token.ts';
import { deviceName } from '../device-name.ts';
import { changeSyncing, needsServer, syncing } from '../link-state.ts';
import { checkLock, isLocked, noteLock } from '../pass.ts';
import { settleJoin } from './joining.ts';
import { leaveServer } from './leave-server.ts';

/** Changes come in bursts, as when a name is typed. */
const SETTLING: Millis = 1000;
const EVERY: Millis = 30_000;

/** By person, how their last sync ended. */
export const lastSyncs = signal<Readonly<Record<PersonId, Refusal | { readonly at: Millis }>>>({});

async function exchange(person: PersonId, own: string): Promise<Refusal | null> {
  const joinRefusal = await settleJoin(person, own);
  if (joinRefusal) return joinRefusal;
  if (!syncing.of(person).value.isOn) return null;
  if (isLocked.peek() && (await checkLock())) return refuse('passphrase-needed');
  const id = playerOf(own);
  if ((await readFacts(DEVICE_NAMES.prefix + id, person)).length === 0)
    note(DEVICE_NAMES, id, deviceName(navigator), { person });
  await storePending();
  let hasFinishedGames = false;
  const refusal = await exchangeFacts(
    person,
    // An answer for a token that has since been given up must not set the cursor of the next.
    (request) =>
      syncFacts(BASE, own, request).then((answer) =>
        token.of(person).value === own ? answer : refuse('stale'),
      ),
    (news) => {
      showStored(person, news);
      hasFinishedGames ||= news.some(({ key }) => key.startsWith(FINISHED.prefix));
    },
  );
  noteLock(refusal);
  if (hasFinishedGames) await dropOvertakenSaves();
  return refusal;
}

async function syncOnce(person: PersonId): Promise<Refusal | null> {
  const own = token.of(person).value;
  if (own === null || !needsServer(person)) return null;
  const refusal = await exchange(person, own);
  if (refusal?.refused === 'device-removed' && token.of(person).value === own)
    await leaveServer(person, true);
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

/**
 * The server shows the profile to whoever has a code, so it must not wait behind years of other facts. Those whose keys
 * start with one of `others` go with it.
 */
export async function sendProfile(person: PersonId, others: readonly string[] = []): Promise<Refusal | null> {
  const request = await nextRequest(person, null);
  // With no storage, the player would last only as long as this tab.
  if (!request) return refuse('unwritable');
  const facts = await Promise.all([PROFILE.prefix, ...others].map((prefix) => readFacts(prefix, person)));
  const answer = await syncFacts(BASE, tokenOf(person), { ...request, facts: facts.flat() });
  return isRefusal(answer) && answer.refused !== 'player-full' ? answer : null;
}

/** From now on, this person's facts go to the server. */
export function turnSyncOn(person: PersonId): Promise<Refusal | null> {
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
