import { encrypt, getVapidHeaders } from 'web-push';
import type { PushMessage } from '../../protocol/push.ts';
import type { Millis } from '../../table/game.ts';
import { digest } from '../../table/secret.ts';
import type { Report } from '../monitoring/report.ts';
import type { Subscription } from '../store/push/subscription-store.ts';
import type { Clock } from '../time/clock.ts';
import { isPushEndpoint } from './endpoint.ts';

const TIMEOUT: Millis = 10_000;
/** A signature is good for twelve hours, and Apple asks that it be renewed no more than once an hour. */
const SIGNATURE_KEPT: Millis = 2 * 3_600_000;
const MAX_SIGNATURES = 1000;

/** `gone` where the subscription is dead, and `refused` where trying again would not help. */
type Delivery =
  | { readonly outcome: 'sent' | 'gone' | 'refused' }
  | { readonly outcome: 'failed'; readonly retryAfter: Millis };

function deliveryOf({ ok, status, headers }: Response): Delivery {
  if (ok) return { outcome: 'sent' };
  if (status === 404 || status === 410) return { outcome: 'gone' };
  if (status < 500 && status !== 408 && status !== 429) return { outcome: 'refused' };
  return { outcome: 'failed', retryAfter: 1000 * (parseInt(headers.get('retry-after') ?? '') || 0) };
}

/** Encrypts one message for one browser, and hands it to that browser's push service. */
export class Courier {
  readonly #signatures = new Map<string, { readonly header: string; readonly until: Millis }>();
  readonly #underWay = new Set<AbortController>();

  constructor(
    private readonly clock: Clock,
    private readonly report: Report,
    private readonly pushOrigins: readonly string[],
  ) {}

  /** The service keeps the message for `lifetime` while the device is off. It never rejects. */
  async deliver(subscription: Subscription, message: PushMessage, lifetime: Millis): Promise<Delivery> {
    const { endpoint, p256dh, auth } = subscription;
    // The setting that allowed it may have changed since.
    if (!isPushEndpoint(endpoint, this.pushOrigins)) return { outcome: 'refused' };
    // The rest of the address is a secret, and stays out of the log.
    const { origin } = new URL(endpoint);
    const request = new AbortController();
    const cancelTimeout = this.clock.schedule(() => request.abort(), TIMEOUT);
    this.#underWay.add(request);
    try {
      const response = await fetch(endpoint, {
        method: 'POST',
        // A redirect could lead to any address.
        redirect: 'manual',
        signal: request.signal,
        headers: {
          authorization: this.#signature(origin, subscription),
          'content-encoding': 'aes128gcm',
          'content-type': 'application/octet-stream',
          ttl: `${lifetime / 1000}`,
          urgency: 'high',
          // A later message about the same table replaces one that is still waiting at the service.
          topic: digest(`${message.device}:${message.code}`).slice(0, 32),
        },
        body: new Uint8Array(encrypt(p256dh, auth, JSON.stringify(message), 'aes128gcm').cipherText),
      });
      response.body?.cancel().catch(() => undefined);
      const delivery = deliveryOf(response);
      if (delivery.outcome === 'refused' || delivery.outcome === 'failed')
        this.report(new Error(`Push: ${origin} answered ${response.status}.`));
      return delivery;
    } catch {
      this.report(new Error(`Push: ${origin} did not answer.`));
      return { outcome: 'failed', retryAfter: 0 };
    } finally {
      cancelTimeout();
      this.#underWay.delete(request);
    }
  }

  /** Makes every delivery that is under way fail at once. */
  abort(): void {
    for (const request of this.#underWay) request.abort();
  }

  #signature(origin: string, { subject, public_key, private_key }: Subscription): string {
    const name = [origin, subject, public_key].join(' ');
    const kept = this.#signatures.get(name);
    if (kept && kept.until > this.clock.now()) return kept.header;
    if (this.#signatures.size >= MAX_SIGNATURES) this.#signatures.clear();
    const header = getVapidHeaders(origin, subject, public_key, private_key, 'aes128gcm').Authorization;
    this.#signatures.set(name, { header, until: this.clock.now() + SIGNATURE_KEPT });
    return header;
  }
}
