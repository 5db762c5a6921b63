// What a notification has to say by the time that it falls due, if anything.
import { hasResigned, isMyTurn, isRematchOffer, turnsWaiting } from '../../protocol/my-table.ts';
import type { NotificationKind } from '../../protocol/push.ts';
import type { MyTable } from '../../protocol/routes.ts';
import type { DueNotification } from '../store/push/notification-store.ts';
import type { Store } from '../store/store.ts';
import { readEvents } from '../tables/log.ts';
import { readMyLists } from '../tables/my-lists.ts';
import { isWaitingFor } from '../tables/summary.ts';

export interface News {
  readonly kind: NotificationKind;
  readonly game: string;
  readonly code: string;
  readonly isSlow: boolean;
  /** The people whom it is about: the others at the table, the sender of an invitation, or the winners. */
  readonly names: readonly string[];
  /** The name of the circle that an invitation came through. */
  readonly circle?: string;
  readonly hasWon: boolean;
  readonly turns: number;
}

/** What can be told with no further query: its table or its player is gone, or its turn has been played. */
export function isSpent({ kind, ids, summary, hasLaterTurn }: DueNotification): boolean {
  if (summary === null || ids.length === 0 || kind === 'unseen') return true;
  return (kind === 'turn' || kind === 'reminder') && (hasLaterTurn || !isWaitingFor(summary, ids));
}

function isStillTrue(kind: NotificationKind, table: MyTable): boolean {
  if (kind === 'turn' || kind === 'reminder') return isMyTurn(table);
  if (kind === 'rematch') return isRematchOffer(table);
  if (kind === 'seated') return table.phase === 'lobby' && namesFor(kind, table).length > 0;
  return !hasResigned(table);
}

function namesFor(kind: NotificationKind, { players, levels, mine, winners }: MyTable): string[] {
  if (kind === 'over') return winners.map((seat) => players[seat]!);
  return players.filter((_, seat) => !mine.includes(seat) && (kind !== 'seated' || levels[seat] === null));
}

/** A rematch is queued at the game that it follows, and leads to the table that its event names. */
async function codeToOpen(store: Store, { kind, code, n }: DueNotification): Promise<string> {
  const [event] = kind === 'rematch' ? await readEvents(store, code, n - 1) : [];
  return event?.type === 'rematch' ? event.code : code;
}

/** Null where things have moved on. Rejects if storage fails. */
export async function newsOf(store: Store, notification: DueNotification): Promise<News | null> {
  const { kind, ids } = notification;
  if (kind === 'unseen') return null;
  const code = await codeToOpen(store, notification);
  const { tables, invitations } = await readMyLists(store, ids);
  const known = { kind, code, turns: turnsWaiting(tables) };
  if (kind === 'invitation') {
    const invitation = invitations.find((open) => open.code === code);
    if (!invitation) return null;
    return {
      ...known,
      game: invitation.game,
      isSlow: invitation.slow === true,
      names: [invitation.from],
      circle: invitation.circle?.name,
      hasWon: false,
    };
  }
  const table = tables.find((own) => own.code === code);
  if (!table || !isStillTrue(kind, table)) return null;
  const hasWon = table.winners.some((seat) => table.mine.includes(seat));
  return { ...known, game: table.game, isSlow: table.slow === true, names: namesFor(kind, table), hasWon };
}
