// The service worker's part in Web Push. The rest of it is generated, and imports this: see vite.config.ts.
import type { PushMessage } from '../../protocol/push.ts';
import { showTurns } from '../browser/badge.ts';
import { notificationTag } from '../browser/notification-tag.ts';
import { scope } from './scope.ts';

/** Every message is shown: Safari ends a subscription whose messages show nothing. */
async function show({ title, body, language, code, device, turns }: PushMessage): Promise<void> {
  const options = {
    body,
    lang: language,
    icon: 'icon-192.png',
    tag: notificationTag(device, code),
    // Otherwise a reminder would replace the first notification in silence.
    renotify: true,
    data: `#/for/${device}/t/${code}`,
  };
  await Promise.all([scope.registration.showNotification(title, options), showTurns(device, turns)]);
}

/** In a window that is open already, if there is one. A big screen is left to its table. */
async function open(address: string): Promise<void> {
  const windows = (await scope.clients.matchAll({ type: 'window' })).filter(
    ({ url }) => !url.endsWith('/tv'),
  );
  const chosen = windows.find(({ url }) => url.endsWith(address.slice(address.indexOf('/t/')))) ?? windows[0];
  if (chosen) {
    const [, moved] = await Promise.allSettled([
      chosen.focus(),
      chosen.navigate(new URL(address, chosen.url).href),
    ]);
    if (moved.status === 'fulfilled') return;
  }
  await scope.clients.openWindow(new URL(address, scope.registration.scope).href);
}

scope.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(show(event.data.json() as PushMessage));
});

scope.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data as string));
});
