import { useEffect } from 'preact/hooks';
import { myTables } from '../../../client/http.ts';
import { turnsWaiting } from '../../../protocol/my-table.ts';
import { playerOf } from '../../../protocol/player.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { showTurns } from '../../browser/badge.ts';
import { notificationTag } from '../../browser/notification-tag.ts';
import { BASE } from '../../browser/route.ts';
import type { Session } from '../shared/session.ts';
import { token } from '../../player/token.ts';

export async function closeNotifications(holder: string, codes: readonly string[]): Promise<void> {
  if (!('serviceWorker' in navigator && 'Notification' in window) || document.hidden) return;
  const registration = await navigator.serviceWorker.getRegistration();
  const device = playerOf(holder);
  for (const notification of (await registration?.getNotifications()) ?? []) {
    if (codes.some((code) => notification.tag === notificationTag(device, code))) notification.close();
  }
}

async function countTurns(holder: string): Promise<void> {
  const tables = await myTables(BASE, holder);
  if (!isRefusal(tables)) await showTurns(playerOf(holder), turnsWaiting(tables));
}

/** Takes away the notification of the table that is on screen, and keeps the badge right as its turns go by. */
export function useNotificationsAnswered({ view, ui, mine, isTelevision }: Session): void {
  const holder = isTelevision ? null : token.value;
  const isMyTurn = view.phase === 'playing' && ui.actors(view.play).some((seat) => mine.includes(seat));
  useEffect(() => {
    if (holder === null) return undefined;
    const close = (): void => void closeNotifications(holder, [view.code]).catch(console.warn);
    close();
    document.addEventListener('visibilitychange', close);
    return () => document.removeEventListener('visibilitychange', close);
  }, [holder]);
  // A game with a clock has many turns in a row, and is counted only as it ends.
  const change = view.settings.clock === null ? isMyTurn : view.phase === 'over';
  useEffect(() => {
    if (holder !== null && mine.length > 0 && 'setAppBadge' in navigator) void countTurns(holder);
  }, [change]);
}
