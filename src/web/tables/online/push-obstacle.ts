import { signal } from '@preact/signals';
import { HAS_SERVER } from '../../browser/route.ts';
import { appleDisplay } from '../../player/device-name.ts';

type PushObstacle = 'noServer' | 'insecure' | 'notInstalled' | 'unsupported' | 'denied';

const readPermission = (): NotificationPermission =>
  'Notification' in window ? Notification.permission : 'default';

export const permission = signal(readPermission());

// The player changes it in the browser's settings, and then comes back.
for (const type of ['visibilitychange', 'focus'])
  addEventListener(type, () => (permission.value = readPermission()));

/** Safari has `standalone` on iPhones and iPads, where it pushes only to an app on the home screen, and on Macs. */
const isIosTab = (): boolean => appleDisplay() === 'browser' && navigator.maxTouchPoints > 1;

/** Why this browser cannot be sent notifications, or null if it can. */
export function pushObstacle(): PushObstacle | null {
  if (!HAS_SERVER) return 'noServer';
  if (!isSecureContext) return 'insecure';
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window))
    return isIosTab() ? 'notInstalled' : 'unsupported';
  return permission.value === 'denied' ? 'denied' : null;
}
