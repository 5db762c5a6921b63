import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import type { SharedCount } from '../limits/quota.ts';
import type { Report } from '../monitoring/report.ts';

const COMMAND_TIMEOUT = 250;

interface Subscription<Message> {
  /** With what another server has published. */
  onMessage(message: Message): void;
  /** Each time that messages start to arrive. Those before were lost. */
  onListening?(): void;
}

/** Redis only brings news sooner and shares counts, so nothing ever waits for it to come back. */
export class RedisLink {
  readonly #publisher: Redis;
  readonly #subscriber: Redis;
  readonly #subscriptions = new Map<string, Subscription<unknown>>();
  /** It starts each message, since Redis sends a server its own too. */
  readonly #node = randomUUID();

  constructor(url: string, report: Report) {
    const options = {
      retryStrategy: (attempt: number): number => Math.min(100 * attempt, 1000),
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
    };
    this.#publisher = new Redis(url, {
      ...options,
      commandTimeout: COMMAND_TIMEOUT,
      enableAutoPipelining: true,
    });
    // Tables come and go while Redis is down, so the channels that it had are not those to ask for again.
    this.#subscriber = new Redis(url, { ...options, autoResubscribe: false });
    this.#subscriber.on('ready', () => this.#subscriptions.forEach((_, channel) => this.#ask(channel)));
    this.#subscriber.on('message', (channel: string, text: string) => {
      if (text.startsWith(this.#node)) return;
      try {
        this.#subscriptions.get(channel)?.onMessage(JSON.parse(text.slice(this.#node.length)));
      } catch (error) {
        report(error);
      }
    });
    for (const client of [this.#publisher, this.#subscriber]) {
      client.on('error', (error: NodeJS.ErrnoException) =>
        report(new Error(`Redis: ${error.message || error.code}`)),
      );
    }
  }

  readonly sharedCount: SharedCount = async (key, amount, lifetime) => {
    const [name, redis] = [`tablee:${key}`, this.#publisher];
    try {
      if (amount === 0) return Number(await redis.get(name));
      return (await Promise.all([redis.incrby(name, amount), redis.pexpire(name, lifetime)]))[0];
    } catch {
      return null;
    }
  };

  publish(topic: string, message: unknown): void {
    this.#publisher.publish(`tablee:${topic}`, this.#node + JSON.stringify(message)).catch(() => undefined);
  }

  /** One at a time for each topic. Returns a function that ends it. */
  subscribe<Message>(topic: string, subscription: Subscription<Message>): () => void {
    const channel = `tablee:${topic}`;
    this.#subscriptions.set(channel, subscription);
    this.#ask(channel);
    return () => {
      if (this.#subscriptions.get(channel) !== subscription) return;
      this.#subscriptions.delete(channel);
      this.#subscriber.unsubscribe(channel).catch(() => undefined);
    };
  }

  /** Whether messages are getting through now. */
  isUp(): Promise<boolean> {
    return this.#publisher.ping().then(
      () => this.#subscriber.status === 'ready',
      () => false,
    );
  }

  close(): void {
    this.#publisher.disconnect();
    this.#subscriber.disconnect();
  }

  #ask(channel: string): void {
    this.#subscriber.subscribe(channel).then(
      () => this.#subscriptions.get(channel)?.onListening?.(),
      () => undefined,
    );
  }
}
