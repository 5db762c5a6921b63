// This browser's push subscription, and the server's copy of it for each person who wants notifications.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { deleteSubscription, pushKey, saveSubscription } from '../../../client/push.ts';
import { playerOf } from '../../../protocol/player.ts';
import type { NewSubscription } from '../../../protocol/push.ts';
import { isRefusal, refuse, type Refusal } from '../../../table/refusal.ts';
import { BASE } from '../../browser/route.ts';
import { chosenLanguage } from '../../language/texts.ts';
import type { Session } from '../shared/session.ts';
import { pushChoices } from './push-choices.ts';
import { permission, pushObstacle } from './push-obstacle.ts';
import { releaseSubscription } from './release-subscription.ts';
import { checkLock, isLocked, noteLock } from '../../player/pass.ts';
import { token, tokenOf } from '../../player/token.ts';
import { withPassphrase } from '../../player/with-passphrase.ts';

/** The service worker takes over only once it has stored the whole page. */
const WORKER_PATIENCE = 60_000;

type Choice = (typeof pushChoices.value)[string];

/** Why the last try at subscribing failed, and for which token. `no-push-service` is the browser's own failure. */
const failure = signal<{ readonly token: string; readonly refusal: Refusal } | null>(null);

export const subscriptionFailure = (): Refusal | null =>
  failure.value?.token === token.value ? failure.value.refusal : null;

export const pushChoice = (holder = token.value): Choice | undefined =>
  holder === null ? undefined : pushChoices.value[playerOf(holder)];

function choose(holder: string, choice: Choice): void {
  if (pushChoice(holder) !== choice) pushChoices.value = { ...pushChoices.value, [playerOf(holder)]: choice };
}

const isWanted = (choice: Choice | undefined): boolean => choice === 'wanted' || choice === 'on';

// `offerNotifications` must know within the tap.
void checkLock();

let hasAsked = false;
let queue: Promise<unknown> = Promise.resolve();

/** One change at a time, so that the server ends with the last one. */
function inTurn(change: () => Promise<Refusal | null>): Promise<Refusal | null> {
  const result = queue.then(change).catch(() => refuse('no-push-service'));
  queue = result;
  return result;
}

const bytesOf = (base64url: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));

async function browserSubscription(key: Uint8Array<ArrayBuffer>): Promise<PushSubscription> {
  const { pushManager } = await Promise.race([
    navigator.serviceWorker.ready,
    new Promise<never>((_, reject) => setTimeout(reject, WORKER_PATIENCE)),
  ]);
  const held = await pushManager.getSubscription();
  if (held && new Uint8Array(held.options.applicationServerKey ?? []).join() === key.join()) return held;
  // The server has other keys now, as after the loss of its database.
  await held?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

async function subscribe(holder: string): Promise<Refusal | null> {
  if (!isWanted(pushChoice(holder))) return null;
  const answer = await pushKey(BASE);
  if (isRefusal(answer)) return answer;
  const { endpoint, keys } = (await browserSubscription(bytesOf(answer.key))).toJSON() as NewSubscription;
  const saved = await saveSubscription(BASE, holder, { endpoint, keys, language: chosenLanguage.value });
  if (isRefusal(saved)) return saved;
  if (pushChoice(holder) === 'wanted') choose(holder, 'on');
  return null;
}

/** Gives the server the subscription and the language as they now are, if this person wants notifications. */
export async function renewSubscription(holder: string): Promise<Refusal | null> {
  if (pushObstacle() !== null || permission.value !== 'granted') return null;
  const refusal = await inTurn(() => subscribe(holder));
  noteLock(refusal);
  // A subscription that the server has already goes on working while this device cannot renew it.
  const isHarmless =
    ['unreachable', 'passphrase-needed'].includes(refusal?.refused ?? '') && pushChoice(holder) === 'on';
  failure.value = refusal && !isHarmless ? { token: holder, refusal } : null;
  return refusal;
}

/** To be called in a tap, before anything is awaited: browsers ask for permission at no other time. */
export async function turnNotificationsOn(): Promise<void> {
  if (pushObstacle() !== null) return;
  const holder = tokenOf();
  failure.value = null;
  permission.value = await Notification.requestPermission();
  hasAsked = true;
  // A prompt that was only dismissed is no answer.
  if (permission.value !== 'default') choose(holder, permission.value === 'granted' ? 'wanted' : 'off');
  await withPassphrase(() => renewSubscription(holder));
}

/** Asks someone who starts or joins a slow game, in that tap, unless they have answered before or are a guest. */
export function offerNotifications(): void {
  if (pushChoice() === undefined && !isLocked.peek()) void turnNotificationsOn();
}

/** They stay on if the server cannot be told. */
export function turnNotificationsOff(holder: string): Promise<Refusal | null> {
  failure.value = null;
  const before = pushChoice(holder);
  choose(holder, 'off');
  return inTurn(async () => {
    const deleted = await deleteSubscription(BASE, holder);
    if (isRefusal(deleted) && before === 'on' && deleted.refused !== 'device-removed') {
      choose(holder, 'on');
      return deleted;
    }
    await releaseSubscription(holder);
    return null;
  });
}

/** A linked device, or a rematch, reaches a slow game with no tap that could ask. So the first tap at its table does. */
export function useNotificationsOffered({ view, mine }: Session): void {
  const hasRival = view.seats.some(({ owner }, seat) => owner !== null && !mine.includes(seat));
  const isDue = view.settings.clock === null && view.phase === 'playing' && mine.length > 0 && hasRival;
  useEffect(() => {
    const offer = (): void => void (hasAsked || offerNotifications());
    if (isDue) addEventListener('click', offer, { once: true });
    return () => removeEventListener('click', offer);
  }, [isDue]);
}
