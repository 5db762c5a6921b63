import { effect, untracked } from '@preact/signals';
import { chosenLanguage } from '../../language/texts.ts';
import { pushChoices } from './push-choices.ts';
import { token } from '../../player/token.ts';

function renew(holder: string | null): void {
  if (holder === null || Object.values(pushChoices.value).every((choice) => choice === 'off')) return;
  import('./subscription.ts').then(({ renewSubscription }) => renewSubscription(holder)).catch(console.warn);
}

/**
 * Renews the present person's subscription at each start, since a browser may have replaced it, and at each change of
 * language. For someone who has no notifications, it fetches nothing.
 */
export function followSubscription(): void {
  effect(() => {
    const [holder] = [token.value, chosenLanguage.value];
    untracked(() => renew(holder));
  });
  addEventListener('online', () => renew(token.value));
}
