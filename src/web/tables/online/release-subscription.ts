import { playerOf } from '../../../protocol/player.ts';
import { showTurns } from '../../browser/badge.ts';
import { pushChoices } from './push-choices.ts';

/** Takes a person's turns off the badge. The browser's subscription ends with the last person who uses it. */
export async function releaseSubscription(holder: string): Promise<void> {
  await showTurns(playerOf(holder), 0);
  if (!('serviceWorker' in navigator && 'PushManager' in window)) return;
  const held = await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
  if (Object.values(pushChoices.value).every((choice) => choice === 'off')) await held?.unsubscribe();
}

/** For a token that this device gives up. */
export function forgetNotifications(holder: string | null): void {
  if (holder === null) return;
  const others = Object.entries(pushChoices.value).filter(([device]) => device !== playerOf(holder));
  pushChoices.value = Object.fromEntries(others);
  releaseSubscription(holder).catch(console.warn);
}
