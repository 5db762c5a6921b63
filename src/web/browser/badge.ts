// The number on the app's icon. The page and the service worker both set it, so each person's share is kept in a cache.
import type { PlayerId } from '../../table/action.ts';

const CACHE = 'tablee-badge';

/** Shows the turns that wait for everyone on this device, of which `turns` are this person's. Never rejects. */
export async function showTurns(device: PlayerId, turns: number): Promise<void> {
  if (!('setAppBadge' in navigator)) return;
  try {
    const cache = await caches.open(CACHE);
    await (turns > 0 ? cache.put(device, new Response(`${turns}`)) : cache.delete(device));
    const shares = await Promise.all((await cache.matchAll()).map((share) => share.text()));
    await navigator.setAppBadge(shares.reduce((sum, share) => sum + (Number(share) || 0), 0));
  } catch {
    // Storage is turned off, or the system allows no badge.
  }
}
