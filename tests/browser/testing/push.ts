// Web Push with no push service: the browser's `PushManager` is replaced, and messages arrive through DevTools.
import type { Page } from 'playwright-core';

/**
 * The page is given this subscription. Asked for permission, the player gives `answer`. What the browser itself would
 * remember is kept under `browser.NAME`, where `browserKeeps` reads it.
 */
export async function actAsPushBrowser(page: Page, subscription: object, answer = 'granted') {
  await page.context().grantPermissions(['notifications']);
  await page.context().addInitScript(
    ([subscription, answer]) => {
      const read = (name) => JSON.parse(localStorage.getItem(`browser.${name}`));
      const write = (name, value) => localStorage.setItem(`browser.${name}`, JSON.stringify(value));
      Object.defineProperty(Notification, 'permission', { get: () => read('permission') ?? 'default' });
      Notification.requestPermission = async () => {
        write('prompts', [...(read('prompts') ?? []), window.event?.type ?? 'no event']);
        write('permission', answer);
        return answer;
      };
      const held = () =>
        read('key') && {
          options: { applicationServerKey: new Uint8Array(read('key')).buffer },
          toJSON: () => subscription,
          unsubscribe: async () => write('key', null),
        };
      PushManager.prototype.getSubscription = async () => held();
      PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        if (read('hasNoService')) throw new DOMException('Registration failed', 'AbortError');
        write('key', [...applicationServerKey]);
        return held();
      };
      navigator.setAppBadge = async (count) => write('badge', count);
    },
    [subscription, answer],
  );
}

export const browserKeeps = (page: Page, name: string) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`browser.${name}`)), name);

/** The page's service worker, as a push service and the system's list of notifications reach it. */
export async function workerOf(page: Page) {
  await page.evaluate(() => navigator.serviceWorker.ready);
  const context = page.context();
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
  await worker.evaluate(() => {
    navigator.setAppBadge = async (count) => void (self.badge = count);
    // Chromium forgets a notification that is listed while it is still being shown.
    const show = self.registration.showNotification.bind(self.registration);
    self.registration.showNotification = (...args) => show(...args).then(() => self.onShown());
  });
  const session = await context.newCDPSession(page);
  const found = new Promise((resolve) =>
    session.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first),
    ),
  );
  await session.send('ServiceWorker.enable');
  const { registrationId } = await found;
  const origin = new URL(page.url()).origin;
  return {
    async deliver(message: object) {
      await worker.evaluate(() => void (self.whenShown = new Promise((resolve) => (self.onShown = resolve))));
      await session.send('ServiceWorker.deliverPushMessage', {
        origin,
        registrationId,
        data: JSON.stringify(message),
      });
      await worker.evaluate(() => self.whenShown);
    },
    badge: () => worker.evaluate(() => self.badge),
    shown: () =>
      worker.evaluate(async () =>
        (await self.registration.getNotifications()).map(({ title, body }) => `${title}: ${body}`),
      ),
    tap: () =>
      worker.evaluate(async () => {
        const [notification] = await self.registration.getNotifications();
        const event = new NotificationEvent('notificationclick', { notification });
        await new Promise((waitUntil) => self.dispatchEvent(Object.assign(event, { waitUntil })));
      }),
  };
}

/** As when the phone is locked or unlocked, or another tab takes this one's place. */
export const setHidden = (page: Page, value: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, value);
