import { nodeWorker } from '../../workers/node.ts';
import { CircleReader } from './circles/circle-reader.ts';
import { CircleStore } from './circles/circle-store.ts';
import { PasskeyStore } from './players/passkey-store.ts';
import { PlayerStore } from './players/player-store.ts';
import { InvitationStore } from './push/invitation-store.ts';
import { NotificationStore } from './push/notification-store.ts';
import { SubscriptionStore } from './push/subscription-store.ts';
import { SqlStore, type Store } from './store.ts';
import { TournamentStore } from './tournaments/tournament-store.ts';

/** The store's fields that hold queries of their own. */
const PARTS = {
  players: PlayerStore,
  passkeys: PasskeyStore,
  circles: CircleStore,
  circleReader: CircleReader,
  invitations: InvitationStore,
  notifications: NotificationStore,
  subscriptions: SubscriptionStore,
  tournaments: TournamentStore,
};

export interface StoreCall {
  readonly part: keyof typeof PARTS | null;
  readonly query: string;
  readonly args: unknown[];
}

/** SQLite blocks until the disk has written, so it runs on a thread of its own. Each query is one round trip. */
export async function openSqliteThread(path: string, onFailure?: (error: unknown) => void): Promise<Store> {
  const script = new URL('./sqlite-worker.js', import.meta.url);
  const thread = nodeWorker<StoreCall, unknown>(script, { workerData: path });
  const queriesOf = (part: StoreCall['part']): [string, unknown][] =>
    Object.getOwnPropertyNames((part === null ? SqlStore : PARTS[part]).prototype).map((query) => [
      query,
      (...args: unknown[]) =>
        thread.call({ part, query, args }).catch((error: unknown) => {
          onFailure?.(error);
          throw error;
        }),
    ]);
  const parts = (Object.keys(PARTS) as (keyof typeof PARTS)[]).map((part) => [
    part,
    Object.fromEntries(queriesOf(part)),
  ]);
  const store = Object.fromEntries([...queriesOf(null), ...parts]) as Store;
  try {
    await store.find('');
  } catch (error) {
    await thread.stop();
    throw error;
  }
  return { ...store, close: () => store.close().finally(() => thread.stop()) };
}
