// Works through the queue of notifications. Every server does, and each notification is taken by one of them.
import { DAY } from '../../table/days.ts';
import type { Millis } from '../../table/game.ts';
import { digest } from '../../table/secret.ts';
import type { DueNotification, NotificationChange } from '../store/push/notification-store.ts';
import type { Subscription } from '../store/push/subscription-store.ts';
import type { TableRegistry } from '../tables/registry.ts';
import type { Services } from '../tables/services.ts';
import type { Courier } from './courier.ts';
import { isSpent, newsOf, type News } from './news.ts';
import { messageOf } from './wording.ts';

/** A notification waits while its player is at the table, since their phone may be locked the next moment. */
const RECHECK: Millis = 3000;
/** How long a server has to send what it has taken. After a crash, another takes it then. */
const LEASE: Millis = 20_000;
/** The waits before each further attempt. */
const BACKOFF: readonly Millis[] = [5, 30, 120, 600, 3600, 4 * 3600].map((seconds) => seconds * 1000);
const UNSEEN_FOR: Millis = 7 * DAY;
const PER_RUN = 100;
const MAX_UNDER_WAY = 500;

type Next = NotificationChange['next'];

const digestOf = ({ device, endpoint }: Subscription): string => digest(`${device} ${endpoint}`).slice(0, 12);

/** Word of a game with a clock is of no use for long. */
const lifetimeOf = ({ isSlow }: News): Millis => (isSlow ? 3 * DAY : 600_000);

function sequelOf({ kind, isSlow }: News, now: Millis): Next {
  const fresh = { attempts: 0, done: '[]' };
  if (kind === 'turn' && isSlow) return { ...fresh, kind: 'reminder', due_at: now + DAY };
  return kind === 'over' ? { ...fresh, kind: 'unseen', due_at: now + UNSEEN_FOR } : null;
}

export class Sender {
  readonly #underWay = new Set<Promise<void>>();
  /** What has become of those that were taken. They are stored together, at the next run. */
  readonly #results: NotificationChange[] = [];

  constructor(
    private readonly services: Services,
    private readonly registry: TableRegistry,
    private readonly courier: Courier,
  ) {}

  /** Starts to send what is due, and waits for no push service. Rejects if storage fails. */
  async run(): Promise<void> {
    const { report } = this.services;
    await this.#storeResults();
    if (this.#underWay.size + PER_RUN > MAX_UNDER_WAY) return;
    // One at a time, so that moves find the database free.
    for (const notification of await this.#take()) await this.#start(notification).catch(report);
  }

  /** Gives up what is under way, for the next server to send. To be called after the last run. */
  async stop(): Promise<void> {
    this.courier.abort();
    await Promise.all(this.#underWay);
    await this.#storeResults();
  }

  async #storeResults(): Promise<void> {
    const results = [...this.#results];
    if (results.length > 0) await this.services.store.notifications.change(results);
    this.#results.splice(0, results.length);
  }

  /** Drops the spent ones, puts off those whose player is looking at the table, and takes the others. */
  async #take(): Promise<DueNotification[]> {
    const { store, peers, clock } = this.services;
    const due = await store.notifications.due(clock.now(), PER_RUN);
    if (due.length === 0) return [];
    const elsewhere = await peers.lookingAt(due.map(({ code }) => code));
    const isLooking = ({ code, ids }: DueNotification): boolean =>
      ids.some((id) => this.registry.peek(code)?.presence.isLooking(id)) ||
      elsewhere.some((other) => other.code === code && ids.includes(other.player));
    const now = clock.now();
    const toSend = due.filter((notification) => !isSpent(notification) && !isLooking(notification));
    const changed = await store.notifications.change(
      due.map((notification) => {
        const { id, kind, due_at, attempts, done } = notification;
        if (isSpent(notification)) return { id, due_at, next: null };
        const wait = toSend.includes(notification) ? LEASE : RECHECK;
        return { id, due_at, next: { kind, due_at: now + wait, attempts, done } };
      }),
    );
    return toSend
      .filter(({ id }) => changed.includes(id))
      .map((taken) => ({ ...taken, due_at: now + LEASE }));
  }

  async #start(notification: DueNotification): Promise<void> {
    const { store, report } = this.services;
    const { id, due_at, ids } = notification;
    const news = await newsOf(store, notification);
    if (news === null) return void this.#results.push({ id, due_at, next: null });
    const sending: Promise<void> = this.#send(notification, news, await store.subscriptions.of(ids))
      .then((next) => void this.#results.push({ id, due_at, next }), report)
      .finally(() => this.#underWay.delete(sending));
    this.#underWay.add(sending);
  }

  /** To each of the player's devices that has not had it. */
  async #send(
    notification: DueNotification,
    news: News,
    subscriptions: readonly Subscription[],
  ): Promise<Next> {
    const { store, clock, report } = this.services;
    const { kind, attempts } = notification;
    const done = JSON.parse(notification.done) as string[];
    const waits: Millis[] = [];
    const sendTo = async (subscription: Subscription): Promise<void> => {
      const delivery = await this.courier.deliver(
        subscription,
        await messageOf(news, subscription),
        lifetimeOf(news),
      );
      if (delivery.outcome === 'failed') return void waits.push(Math.min(delivery.retryAfter, DAY));
      done.push(digestOf(subscription));
      if (delivery.outcome === 'gone')
        await store.subscriptions.delete(subscription.device, subscription.endpoint).catch(report);
    };
    const remaining = subscriptions.filter((subscription) => !done.includes(digestOf(subscription)));
    await Promise.all(remaining.map(sendTo));
    const backoff = BACKOFF[attempts];
    if (waits.length === 0 || backoff === undefined) return sequelOf(news, clock.now());
    return {
      kind,
      due_at: clock.now() + Math.max(backoff, ...waits),
      attempts: attempts + 1,
      done: JSON.stringify(done),
    };
  }
}
